/* The R5900 has no ll and sc. */
#include <ps2/kernel.h>

#define hold_interrupts ps2_interrupts_disable
#define release_interrupts ps2_interrupts_restore
#include "../../common/atomic.inc"
