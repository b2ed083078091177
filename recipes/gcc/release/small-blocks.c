/* An allocator for the compilers' small blocks, which are many and short-lived. The block freed last is used first,
 * while it is still in the cache, and all are in huge pages. The compilers have one thread. The linker wraps the calls. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void *__real_malloc(size_t);
void *__real_calloc(size_t, size_t);
void *__real_realloc(void *, size_t);
void __real_free(void *);

/* A chunk holds blocks of one size, which is a number of units. The C library takes over when the chunks run out. */
enum { UNIT = 16, MOST_UNITS = 64, CHUNK = 1 << 13, CHUNKS = 1 << 13, HUGE_PAGE = 1 << 21 };

static char room[CHUNKS * CHUNK + HUGE_PAGE];
static unsigned char units_in_chunk[CHUNKS];
static size_t chunks_used;
static void *free_blocks[MOST_UNITS + 1];

static char *first_chunk(void)
{
    return room + -(uintptr_t)room % HUGE_PAGE;
}

/* Zero for the C library's blocks. */
static size_t units_of(void *block)
{
    size_t chunk = ((uintptr_t)block - (uintptr_t)first_chunk()) / CHUNK;
    return chunk < CHUNKS ? units_in_chunk[chunk] : 0;
}

static void release(void *block, size_t units)
{
    *(void **)block = free_blocks[units];
    free_blocks[units] = block;
}

static void *fill(size_t units)
{
    if (chunks_used == CHUNKS)
        return NULL;
    if (chunks_used == 0)
        madvise(first_chunk(), CHUNKS * CHUNK, MADV_HUGEPAGE);
    char *chunk = first_chunk() + chunks_used * CHUNK;
    units_in_chunk[chunks_used++] = units;
    for (size_t left = CHUNK / UNIT / units; left-- != 0;)
        release(chunk + left * units * UNIT, units);
    return chunk;
}

static void *take(size_t size)
{
    if (size - 1 >= MOST_UNITS * UNIT)
        return NULL;
    size_t units = (size + UNIT - 1) / UNIT;
    void **block = free_blocks[units];
    if (block != NULL || (block = fill(units)) != NULL)
        free_blocks[units] = *block;
    return block;
}

void *__wrap_malloc(size_t size)
{
    void *block = take(size);
    return block != NULL ? block : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t each)
{
    size_t size;
    void *block = __builtin_mul_overflow(count, each, &size) ? NULL : take(size);
    return block != NULL ? memset(block, 0, size) : __real_calloc(count, each);
}

void __wrap_free(void *block)
{
    size_t units = units_of(block);
    if (units != 0)
        release(block, units);
    else
        __real_free(block);
}

void *__wrap_realloc(void *block, size_t size)
{
    if (block == NULL)
        return __wrap_malloc(size);
    size_t units = units_of(block);
    if (units == 0)
        return __real_realloc(block, size);
    if (size <= units * UNIT)
        return block;
    void *larger = __wrap_malloc(size);
    if (larger != NULL) {
        memcpy(larger, block, units * UNIT);
        release(block, units);
    }
    return larger;
}
