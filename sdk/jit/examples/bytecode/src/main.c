#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bytecode.h"

enum { LIMIT, NUMBER, DIVISOR, COUNT, LARGEST };
enum { TRY_NUMBER = 2, TRY_DIVISOR = 4, PRIME = 18, NEXT_NUMBER = 24 };

/* Prints the largest prime below the argument, and returns how many there are. */
static const instruction primes[] = {
    {PUSH, 2}, {SET, NUMBER},
    [TRY_NUMBER] = {PUSH, 2}, {SET, DIVISOR},
    [TRY_DIVISOR] = {GET, NUMBER}, {GET, DIVISOR}, {GET, DIVISOR}, {MULTIPLY, 0}, {IF_LESS, PRIME},
    {GET, NUMBER}, {GET, DIVISOR}, {REMAINDER, 0}, {IF_ZERO, NEXT_NUMBER},
    {GET, DIVISOR}, {PUSH, 1}, {ADD, 0}, {SET, DIVISOR}, {JUMP, TRY_DIVISOR},
    [PRIME] = {GET, COUNT}, {PUSH, 1}, {ADD, 0}, {SET, COUNT}, {GET, NUMBER}, {SET, LARGEST},
    [NEXT_NUMBER] = {GET, NUMBER}, {PUSH, 1}, {ADD, 0}, {SET, NUMBER},
    {GET, NUMBER}, {GET, LIMIT}, {IF_LESS, TRY_NUMBER},
    {GET, LARGEST}, {PRINT, 0}, {GET, COUNT}, {RETURN, 0},
};

void print(int value)
{
    printf("largest: %d\n", value);
}

static long microseconds_since(clock_t start)
{
    return (long)((clock() - start) * 1000000LL / CLOCKS_PER_SEC);
}

int main(int count, char **arguments)
{
    const int limit = 10000;
    clock_t start = clock();
    int interpreted = interpret(primes, limit);
    printf("interpreted: %d primes in %ld us\n", interpreted, microseconds_since(start));

    start = clock();
    kj_jit *jit = kj_jit_new();
    kj_function *function = translate(primes, sizeof primes / sizeof *primes);
    kj_code code = kj_compile(jit, function);
    if (!code) {
        fprintf(stderr, "%s\n", kj_error(jit));
        return EXIT_FAILURE;
    }
    printf("translated in %ld us\n", microseconds_since(start));

    start = clock();
    int compiled = ((int (*)(int))code)(limit);
    printf("compiled: %d primes in %ld us\n", compiled, microseconds_since(start));

    if (count > 1 && strcmp(arguments[1], "--listing") == 0)
        fputs(kj_listing(jit, function, code), stdout);
    kj_function_free(function);
    kj_jit_free(jit);
    return compiled == interpreted ? EXIT_SUCCESS : EXIT_FAILURE;
}
