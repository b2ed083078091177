/* Threads that run C functions. They share errno, thread-local variables and C++'s exception state. */
#ifndef PSP_THREAD_H
#define PSP_THREAD_H

#include <psp/kernel.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gives the thread, or a negative error. Unlike in a thread that the firmware starts, a floating-point
   overflow or division by zero is no crash there. */
int psp_thread_start(int (*function)(void *argument), void *argument, int priority, int stack_size);

/* Waits for its end, frees it, and gives its result, which must not be negative. */
int psp_thread_join(int thread);

#ifdef __cplusplus
}
#endif

#endif
