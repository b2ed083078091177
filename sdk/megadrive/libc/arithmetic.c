/* abs, div and rand. */
#include <inttypes.h>
#include <stdlib.h>

#include "runtime.h"

REPLACEABLE int abs(int value) { return value < 0 ? -value : value; }
REPLACEABLE long labs(long value) { return value < 0 ? -value : value; }
REPLACEABLE long long llabs(long long value) { return value < 0 ? -value : value; }
REPLACEABLE intmax_t imaxabs(intmax_t value) { return llabs(value); }

REPLACEABLE div_t div(int a, int b) { return (div_t){a / b, a % b}; }
REPLACEABLE ldiv_t ldiv(long a, long b) { return (ldiv_t){a / b, a % b}; }
REPLACEABLE lldiv_t lldiv(long long a, long long b) { return (lldiv_t){a / b, a % b}; }

/* Xorshift needs no multiplication, which the 68000 is slow at. Its state must
 * not be 0, and should have many bits set from the start. */
#define SEED_MASK 0x9E3779B9UL

static uint32_t random_state = 1 ^ SEED_MASK;

REPLACEABLE void srand(unsigned seed)
{
    uint32_t state = seed ^ SEED_MASK;
    random_state = state ? state : SEED_MASK;
}

REPLACEABLE int rand(void)
{
    random_state ^= random_state << 13;
    random_state ^= random_state >> 17;
    random_state ^= random_state << 5;
    return random_state & RAND_MAX;
}
