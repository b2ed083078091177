/* The string functions at every alignment, length and overlap. It prints a hash of each one's results. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define ROOM 256
#define MIDDLE 80

static _Alignas(16) char a[ROOM], b[ROOM];
static uint32_t hash;

static void note(uint32_t value) { hash = (hash ^ value) * 16777619 + (hash >> 15); }
static void note_place(const void *place) { note(place ? (const char *)place - a : -1); }
static void note_order(int order) { note((order > 0) - (order < 0)); }

static void note_bytes(void)
{
    for (int i = 0; i < ROOM; i++)
        note((uint8_t)a[i]);
}

/* With the bytes that a search by words could take for a zero. */
static void fill(char *bytes, int shift)
{
    static const uint8_t awkward[] = {0x01, 0x80, 0xFF, 0x81, 0x7F};
    for (int i = 0; i < ROOM; i++) {
        int at = i + 8 - shift;
        bytes[i] = at % 3 ? awkward[at % 5] : 2 + at % 101;
    }
}

static void try_memmove(int first, int second, int size)
{
    static const int distances[] = {-72, -16, -4, 0, 4, 16, 72};
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
        fill(a, 0);
        note_place(memmove(a + MIDDLE + first + distances[i] * (size < 96), a + MIDDLE + second, size));
        note_bytes();
    }
}

static void try_memcmp(int first, int second, int size)
{
    fill(a, first);
    fill(b, second);
    for (int at = 0; at <= size; at++) {
        a[first + at] ^= 0x80;
        a[first + at + 1] ^= 0x81;
        note_order(memcmp(a + first, b + second, size));
        a[first + at] ^= 0x80;
        a[first + at + 1] ^= 0x81;
    }
}

static void try_searches(int first, int second, int size)
{
    fill(a, second);
    a[3 + first] = a[4 + first + size] = '\0';
    const char *text = a + 4 + first;
    note(strlen(text));
    note(strnlen(text, size / 2 + 9 * second));
    note(strnlen(text, SIZE_MAX / 2));
    for (int at = 0; at <= size + 1; at++) {
        note_place(memchr(text, text[at] + 256 * second, size));
        note_place(strchr(text, text[at] + 256 * second));
    }
}

static void try_strcpy(int first, int second, int size)
{
    fill(a, 0);
    fill(b, 1);
    b[second + size] = '\0';
    note_place(strcpy(a + 4 + first, b + second));
    note_bytes();
}

static void try(const char *name, void (*function)(int, int, int))
{
    hash = 1;
    for (int size = 0; size < 140; size += size < 36 || (size > 60 && size < 72) ? 1 : 5)
        for (int first = 0; first < 4; first++)
            for (int second = 0; second < 4; second++)
                function(first, second, size);
    printf("%s %08lx\n", name, (unsigned long)hash);
}

int main(void)
{
    try("memmove", try_memmove);
    try("memcmp", try_memcmp);
    try("searches", try_searches);
    try("strcpy", try_strcpy);
    return 0;
}
