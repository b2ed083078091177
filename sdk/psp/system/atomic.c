/* ll and sc reach only 32 bits. */
#include <psp/kernel.h>

#define hold_interrupts sceKernelCpuSuspendIntr
#define release_interrupts sceKernelCpuResumeIntr
#include "../../common/atomic.inc"
