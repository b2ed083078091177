#include <psp/kernel.h>

unsigned kiln_hold(void) { return sceKernelCpuSuspendIntr(); }
void kiln_release(unsigned state) { sceKernelCpuResumeIntr(state); }
