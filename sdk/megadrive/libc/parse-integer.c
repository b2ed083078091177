/* strtol and its relatives. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "runtime.h"

static int digit_value(uint8_t letter)
{
    if (isdigit(letter))
        return letter - '0';
    return isalpha(letter) ? tolower(letter) - 'a' + 10 : INT_MAX;
}

/* `max` is the largest value of the caller's type, to which the result is then cast. */
static uint64_t parse(const char *text, char **end, int base, uint64_t max, bool is_signed)
{
    if (end)
        *end = (char *)text;
    if (base < 0 || base == 1 || base > 36) {
        errno = EINVAL;
        return 0;
    }

    while (isspace((uint8_t)*text))
        text++;
    bool negative = *text == '-';
    if (negative || *text == '+')
        text++;
    if ((base == 0 || base == 16) && text[0] == '0' && (text[1] | 0x20) == 'x' && digit_value(text[2]) < 16) {
        base = 16;
        text += 2;
    } else if (base == 0) {
        base = *text == '0' ? 8 : 10;
    }

    uint64_t limit = max + (is_signed && negative), value = 0;
    bool overflow = false;
    for (int digit; (digit = digit_value(*text)) < base;) {
        overflow |= __builtin_mul_overflow(value, (uint64_t)base, &value);
        overflow |= __builtin_add_overflow(value, (uint64_t)digit, &value);
        text++;
        if (end)
            *end = (char *)text;
    }
    if (overflow || value > limit) {
        errno = ERANGE;
        return limit;
    }
    return negative ? -value : value;
}

REPLACEABLE long strtol(const char *text, char **end, int base)
{
    return parse(text, end, base, LONG_MAX, true);
}

REPLACEABLE unsigned long strtoul(const char *text, char **end, int base)
{
    return parse(text, end, base, ULONG_MAX, false);
}

REPLACEABLE long long strtoll(const char *text, char **end, int base)
{
    return parse(text, end, base, LLONG_MAX, true);
}

REPLACEABLE unsigned long long strtoull(const char *text, char **end, int base)
{
    return parse(text, end, base, ULLONG_MAX, false);
}

REPLACEABLE intmax_t strtoimax(const char *text, char **end, int base) { return strtoll(text, end, base); }
REPLACEABLE uintmax_t strtoumax(const char *text, char **end, int base) { return strtoull(text, end, base); }
REPLACEABLE int atoi(const char *text) { return strtol(text, NULL, 10); }
REPLACEABLE long atol(const char *text) { return strtol(text, NULL, 10); }
REPLACEABLE long long atoll(const char *text) { return strtoll(text, NULL, 10); }
