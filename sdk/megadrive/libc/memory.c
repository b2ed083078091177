/* The mem* functions. The 68000 moves longs at any even address and faults at an odd one. */
#include <string.h>

#include "runtime.h"

/* Below this, aligning costs more than it saves. */
enum { WORTH_ALIGNING = 16 };

#define FOUR_TIMES(statement) statement; statement; statement; statement

static bool is_odd(const void *pointer)
{
    return (uintptr_t)pointer & 1;
}

static inline __attribute__((always_inline)) void copy_upwards(char *to, const char *from, size_t count)
{
    if (count >= WORTH_ALIGNING && is_odd(to) == is_odd(from)) {
        if (is_odd(to)) {
            *to++ = *from++;
            count--;
        }
        /* GCC would give each move an offset, which is slower. */
        for (size_t rounds = count / 16; rounds; rounds--) {
            FOUR_TIMES(__asm__ volatile("move.l (%1)+,(%0)+" : "+a"(to), "+a"(from) : : "memory"));
        }
        count %= 16;
    }
    for (const char *end = from + count; from != end;)
        *to++ = *from++;
}

static void copy_downwards(char *to_end, const char *from_end, size_t count)
{
    if (count >= WORTH_ALIGNING && is_odd(to_end) == is_odd(from_end)) {
        if (is_odd(to_end)) {
            *--to_end = *--from_end;
            count--;
        }
        for (size_t rounds = count / 16; rounds; rounds--) {
            FOUR_TIMES(__asm__ volatile("move.l -(%1),-(%0)" : "+a"(to_end), "+a"(from_end) : : "memory"));
        }
        count %= 16;
    }
    for (const char *start = from_end - count; from_end != start;)
        *--to_end = *--from_end;
}

REPLACEABLE void *memcpy(void *to, const void *from, size_t count)
{
    copy_upwards(to, from, count);
    return to;
}

REPLACEABLE void *mempcpy(void *to, const void *from, size_t count)
{
    return (char *)memcpy(to, from, count) + count;
}

REPLACEABLE void *memmove(void *to, const void *from, size_t count)
{
    if ((uintptr_t)to - (uintptr_t)from >= count)
        copy_upwards(to, from, count);
    else
        copy_downwards((char *)to + count, (const char *)from + count, count);
    return to;
}

REPLACEABLE void *memset(void *memory, int value, size_t count)
{
    char *to = memory;

    if (count >= WORTH_ALIGNING) {
        uint32_t pattern = (uint8_t)value;
        pattern |= pattern << 8;
        pattern |= pattern << 16;
        if (is_odd(to)) {
            *to++ = value;
            count--;
        }
        for (size_t rounds = count / 16; rounds; rounds--) {
            FOUR_TIMES(__asm__ volatile("move.l %1,(%0)+" : "+a"(to) : "d"(pattern) : "memory"));
        }
        count %= 16;
    }
    for (char *end = to + count; to != end;)
        *to++ = value;
    return memory;
}

REPLACEABLE int memcmp(const void *left, const void *right, size_t count)
{
    const uint8_t *a = left, *b = right;

    for (const uint8_t *end = a + count; a != end; a++, b++)
        if (*a != *b)
            return *a - *b;
    return 0;
}

REPLACEABLE void *memchr(const void *memory, int value, size_t count)
{
    for (const uint8_t *byte = memory; count; count--, byte++)
        if (*byte == (uint8_t)value)
            return (void *)byte;
    return NULL;
}
