/* The bundles for Windows have no GDB. */
#include "gdb.h"

#include "ending.h"

void gdb_wait(const char *)
{
    end_with_error("debugging needs Linux or WSL\nhelp: leave out --gdb");
}

void gdb_report_crash(enum gdb_signal) {}

void gdb_report_exit(int) {}
