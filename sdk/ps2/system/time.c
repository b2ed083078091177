/* Newlib's system calls for time, which counts from the program's first look at it. */
#include <ps2/time.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

REPLACEABLE int gettimeofday(struct timeval *now, void *)
{
    uint64_t microseconds = ps2_microseconds();
    *now = (struct timeval){microseconds / 1000000, microseconds % 1000000};
    return 0;
}

REPLACEABLE clock_t times(struct tms *spent)
{
    *spent = (struct tms){.tms_utime = ps2_microseconds() / (1000000 / CLOCKS_PER_SEC)};
    return spent->tms_utime;
}

REPLACEABLE int usleep(useconds_t microseconds)
{
    ps2_wait_microseconds(microseconds);
    return 0;
}

REPLACEABLE unsigned sleep(unsigned seconds)
{
    ps2_wait_microseconds(seconds * 1000000ull);
    return 0;
}
