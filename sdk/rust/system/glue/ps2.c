#include <ps2/kernel.h>

unsigned kiln_hold(void) { return ps2_interrupts_disable(); }
void kiln_release(unsigned state) { ps2_interrupts_restore(state); }
