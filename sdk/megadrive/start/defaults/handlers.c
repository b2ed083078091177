/* These live in the C library, which is searched last, so that a handler in
 * one of the program's own archives wins too. */
#include <md/system.h>

#include "../../libc/runtime.h"

REPLACEABLE void md_on_vblank(void) {}
REPLACEABLE void md_on_hblank(void) {}
REPLACEABLE void md_on_external(void) {}

REPLACEABLE void md_on_exception(struct md_exception *exception)
{
    md_report_exception(exception);
}
