/* GCC's own <stdint.h> comes here unless -ffreestanding is given. */
#include <stdint-gcc.h>
