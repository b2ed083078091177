#include "words.h"

char *strchr(const char *text, int wanted)
{
    const uint8_t *next = (const uint8_t *)text, byte = wanted;
    for (; misalignment(next); next++)
        if (*next == byte || *next == 0)
            return *next == byte ? (char *)next : NULL;
    for (uint32_t pattern = byte * EACH_BYTE;; next += 4 * sizeof(word))
        UNROLLED for (int i = 0; i < 4; i++) {
            uint32_t bytes = word_at(next, i, true), found = zeros_in(bytes) | zeros_in(bytes ^ pattern);
            if (found) {
                next += i * sizeof(word) + __builtin_ctz(found) / 8;
                return *next == byte ? (char *)next : NULL;
            }
        }
}
