/* What lib.rs needs of a system. Each target has a file for it; the crate's Platform describes the functions. */
#ifndef CLR_SYSTEM_H
#define CLR_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

/* The room for objects, and the stack that main has. */
extern const size_t clr_heap_size, clr_stack_size;

void clr_write(bool is_error, const char *bytes, size_t size);
uint64_t clr_microseconds(void);
void clr_sleep(uint32_t milliseconds);
bool clr_open_screen(uint16_t *width, uint16_t *height);
void clr_fill(const int32_t area[4], uint32_t color);
void clr_print(int32_t column, int32_t row, uint32_t color, const char *text);
void clr_present(void);
uint16_t clr_read_pad(int8_t *x, int8_t *y);

#endif
