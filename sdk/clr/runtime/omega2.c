#define _POSIX_C_SOURCE 200809L
#include <time.h>

#include "system.h"

/* Linux gives each page when it is first used, and a stack of 8 MiB. */
const size_t clr_heap_size = 32 << 20, clr_stack_size = 4 << 20;

uint64_t clr_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000ull + now.tv_nsec / 1000;
}

void clr_sleep(uint32_t milliseconds)
{
    nanosleep(&(struct timespec){.tv_sec = milliseconds / 1000, .tv_nsec = milliseconds % 1000 * 1000000}, nullptr);
}

/* Without a screen, the core library calls none of the next three. */
bool clr_open_screen(uint16_t *, uint16_t *) { return false; }
void clr_fill(const int32_t[4], uint32_t) {}
void clr_print(int32_t, int32_t, uint32_t, const char *) {}
void clr_present(void) {}
uint16_t clr_read_pad(int8_t *, int8_t *) { return 0; }

/* Rust's alloc is built to unwind on Linux, and names this. A panic aborts first. */
void rust_eh_personality(void) {}
