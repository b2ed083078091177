/* The ways in which a run ends. Each saves the sound and the screenshot, and none returns. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gdb.h"

#define PRINTF_LIKE(at) __attribute__((format(printf, at, at + 1)))

struct options {
    const char *screenshot, *audio, *saves, *files, *gdb_socket;
    double timeout_seconds;
    /* 0 for no limit. */
    uint64_t frames;
    /* Whether a PlayStation 2's program gets its arguments as ps2link passes them. */
    bool as_ps2link;
    bool is_pal;
};

extern struct options options;

_Noreturn void end_with_status(int status);
_Noreturn void end_with_time_out(uint32_t address);
_Noreturn PRINTF_LIKE(3) void end_with_crash(enum gdb_signal signal, uint32_t address, const char *cause, ...);
_Noreturn PRINTF_LIKE(1) void end_not_modelled(const char *what, ...);

/* For a failure that is not the program's. Saves nothing. */
_Noreturn PRINTF_LIKE(1) void end_with_error(const char *message, ...);
