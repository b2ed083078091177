/* Newlib's system calls for the one process. A program may replace any. */
#include <errno.h>
#include <ps2/kernel.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

extern char _end[];

REPLACEABLE void _exit(int status)
{
    for (;;)
        ps2_kernel_call(PS2_EXIT, status, 0, 0, 0);
}

REPLACEABLE void *sbrk(ptrdiff_t more)
{
    static char *top = _end;
    char *limit = (char *)ps2_kernel_call(PS2_END_OF_HEAP, 0, 0, 0, 0);
    if (more > limit - top || more < _end - top) {
        errno = ENOMEM;
        return (void *)-1;
    }
    top += more;
    return top - more;
}

#include "../../common/one-process.inc"
