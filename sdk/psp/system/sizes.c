/* Apart from their users, which would otherwise take the values as known. */
#include <psp/kernel.h>

#include "system.h"

REPLACEABLE const unsigned psp_stack_size = 256 << 10, psp_heap_reserve = 1 << 20;
