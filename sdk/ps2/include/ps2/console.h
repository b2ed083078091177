/* The serial port, whose text emulators show. Standard output goes here. */
#ifndef PS2_CONSOLE_H
#define PS2_CONSOLE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void ps2_console_write(const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
