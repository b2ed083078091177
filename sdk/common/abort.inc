/* In the start-up file, so that it comes before newlib's, which could not tell where it was called. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* Only a program that can have set a handler has this. */
#pragma weak raise

__attribute__((weak)) void abort(void)
{
    if (raise)
        raise(SIGABRT);
    register void *caller __asm__("$4") = __builtin_return_address(0);
    /* The simulator knows this code. Other emulators pass over a break. */
    __asm__ volatile("break 0xAB" : : "r"(caller) : "memory");
    _exit(128 + SIGABRT);
}
