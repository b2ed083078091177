/* Newlib's system calls for time. A program may replace any. */
#include <psp/kernel.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "system.h"

#define SECOND 1000000

REPLACEABLE int gettimeofday(struct timeval *now, void *)
{
    /* The calendar has only whole seconds. */
    static uint64_t at_start;
    if (!at_start)
        at_start = (uint64_t)sceKernelLibcTime(NULL) * SECOND - sceKernelGetSystemTimeWide();
    uint64_t microseconds = at_start + sceKernelGetSystemTimeWide();
    *now = (struct timeval){microseconds / SECOND, microseconds % SECOND};
    return 0;
}

REPLACEABLE clock_t times(struct tms *spent)
{
    *spent = (struct tms){.tms_utime = sceKernelGetSystemTimeWide() / (SECOND / CLOCKS_PER_SEC)};
    return spent->tms_utime;
}

REPLACEABLE int usleep(useconds_t microseconds)
{
    return __psp_result(sceKernelDelayThread(microseconds));
}

REPLACEABLE unsigned sleep(unsigned seconds)
{
    while (seconds--)
        sceKernelDelayThread(SECOND);
    return 0;
}
