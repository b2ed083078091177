#include <md/system.h>

unsigned kiln_hold(void) { return md_interrupts_disable(); }
void kiln_release(unsigned state) { md_interrupts_restore(state); }

#define hold_interrupts kiln_hold
#define release_interrupts kiln_release
#include "../../common/atomic.inc"
