/* Uses an allocator at random, before and after its own room is full. Exits 1 if a block is wrong. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 500, STEPS = 20000, LARGEST_SMALL = 1024, MORE_THAN_FIT = 70000 };

static struct slot {
    unsigned char *bytes, mark;
    size_t size;
} slots[SLOTS];

static void expect(const unsigned char *bytes, size_t size, unsigned char mark)
{
    if (bytes == NULL || (uintptr_t)bytes % 16 != 0)
        exit(1);
    while (size-- != 0)
        if (bytes[size] != mark)
            exit(1);
}

static void change(struct slot *slot)
{
    size_t size = 1 + rand() % (rand() % 2 ? 40 : LARGEST_SMALL + 40);
    if (slot->bytes != NULL)
        expect(slot->bytes, slot->size, slot->mark);
    if (rand() % 2) {
        slot->bytes = realloc(slot->bytes, size);
        expect(slot->bytes, size < slot->size ? size : slot->size, slot->mark);
    } else {
        free(slot->bytes);
        slot->bytes = calloc(size, 1);
        expect(slot->bytes, size, 0);
    }
    slot->size = size;
    slot->mark = rand();
    memset(slot->bytes, slot->mark, size);
}

static void change_many(void)
{
    for (int step = 0; step < STEPS; step++)
        change(&slots[rand() % SLOTS]);
}

int main(void)
{
    srand(1);
    change_many();
    for (int count = 0; count < MORE_THAN_FIT; count++)
        expect(malloc(LARGEST_SMALL), 0, 0);
    change_many();
    /* The product wraps around to 16. */
    volatile size_t count = SIZE_MAX / 16 + 2;
    puts(calloc(count, 16) == NULL ? "refused" : "granted");
}
