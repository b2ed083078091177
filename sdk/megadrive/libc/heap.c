/* A first-fit allocator. The heap grows up from the start of RAM, and its free
 * blocks form a list in address order, so that neighbours can be joined. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

struct block {
    size_t size;        /* the header included */
    struct block *next; /* only while free; the program's bytes start here */
};

enum { HEADER = offsetof(struct block, next), GRAIN = 4 };
#define RAM_SIZE 0x10000UL

/* Room for the calls that follow, when the stack has outgrown its reserve. */
enum { STACK_MARGIN = 256 };

extern char __ram_start[], __heap_end[];

static struct block *free_list;
static char *heap_top = __ram_start;

static struct block *block_of(void *memory)
{
    return (struct block *)((char *)memory - HEADER);
}

static char *end_of(struct block *block)
{
    return (char *)block + block->size;
}

/* A request beyond all RAM is cut to a size that still fails, but cannot wrap. */
static size_t block_size(size_t request)
{
    if (request > RAM_SIZE)
        request = RAM_SIZE;
    if (request < sizeof(struct block) - HEADER)
        return sizeof(struct block);
    return (request + HEADER + GRAIN - 1) & ~(size_t)(GRAIN - 1);
}

static bool grow_heap(size_t size)
{
    uintptr_t top = (uintptr_t)heap_top, limit = (uintptr_t)__heap_end;
    uintptr_t stack = (uintptr_t)__builtin_frame_address(0);

    /* A stack below the top, such as a coroutine's, is itself an allocation. */
    if (stack > top && stack - STACK_MARGIN < limit)
        limit = stack - STACK_MARGIN;
    if (limit < top || size > limit - top)
        return false;
    heap_top += size;
    return true;
}

/* Returns false if the block is not one in use. */
static bool release(struct block *block)
{
    struct block **link = &free_list, **previous_link = NULL;

    if ((uintptr_t)block < (uintptr_t)__ram_start || (char *)block >= heap_top || (uintptr_t)block % GRAIN)
        return false;
    for (; *link && *link < block; link = &(*link)->next)
        previous_link = link;
    char *limit = *link ? (char *)*link : heap_top;
    if (block->size < sizeof *block || block->size > (size_t)(limit - (char *)block))
        return false;
    if (previous_link && end_of(*previous_link) > (char *)block)
        return false;

    struct block *next = *link;
    if (end_of(block) == (char *)next) {
        block->size += next->size;
        next = next->next;
    }
    if (previous_link && end_of(*previous_link) == (char *)block) {
        link = previous_link;
        (*link)->size += block->size;
        block = *link;
    }
    if (end_of(block) == heap_top) {
        heap_top = (char *)block;
        *link = NULL;
    } else {
        block->next = next;
        *link = block;
    }
    return true;
}

/* Cuts a block after `size` bytes, and returns the second part. */
static struct block *split(struct block *block, size_t size)
{
    struct block *rest = (struct block *)((char *)block + size);
    rest->size = block->size - size;
    block->size = size;
    return rest;
}

static void *trim(struct block *block, size_t size)
{
    if (block->size - size >= sizeof *block)
        release(split(block, size));
    return &block->next;
}

static bool grow_in_place(struct block *block, size_t size)
{
    if (end_of(block) == heap_top) {
        if (!grow_heap(size - block->size))
            return false;
        block->size = size;
        return true;
    }
    for (struct block **link = &free_list; *link; link = &(*link)->next) {
        if ((char *)*link == end_of(block) && block->size + (*link)->size >= size) {
            block->size += (*link)->size;
            *link = (*link)->next;
            return true;
        }
    }
    return false;
}

REPLACEABLE void *malloc(size_t request)
{
    size_t size = block_size(request);

    for (struct block **link = &free_list; *link; link = &(*link)->next) {
        struct block *block = *link;
        if (block->size >= size) {
            *link = block->next;
            return trim(block, size);
        }
    }
    struct block *block = (struct block *)heap_top;
    if (!grow_heap(size)) {
        errno = ENOMEM;
        return NULL;
    }
    block->size = size;
    return &block->next;
}

REPLACEABLE void free(void *memory)
{
    if (memory && !release(block_of(memory)))
        __md_crash("free of memory that is not allocated", CALLER);
}

REPLACEABLE void *calloc(size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        total = SIZE_MAX;
    void *memory = malloc(total);
    return memory ? memset(memory, 0, total) : NULL;
}

REPLACEABLE void *realloc(void *memory, size_t request)
{
    if (!memory)
        return malloc(request);

    struct block *block = block_of(memory);
    size_t size = block_size(request);
    if (block->size >= size || grow_in_place(block, size))
        return trim(block, size);

    void *moved = malloc(request);
    if (moved) {
        memcpy(moved, memory, block->size - HEADER);
        free(memory);
    }
    return moved;
}

REPLACEABLE void *aligned_alloc(size_t alignment, size_t request)
{
    if (alignment == 0 || (alignment & (alignment - 1))) {
        errno = EINVAL;
        return NULL;
    }
    if (alignment <= GRAIN)
        return malloc(request);

    /* The part skipped at the front must be large enough to be a free block. */
    size_t size = block_size(request);
    char *memory = malloc(size + alignment);
    if (!memory)
        return NULL;
    struct block *block = block_of(memory);
    size_t skipped = -(uintptr_t)memory & (alignment - 1);
    if (skipped == 0)
        return trim(block, size);
    if (skipped < sizeof *block)
        skipped += alignment;
    struct block *aligned = split(block, skipped);
    release(block);
    return trim(aligned, size);
}

REPLACEABLE char *strndup(const char *text, size_t limit)
{
    size_t length = strnlen(text, limit);
    char *copy = malloc(length + 1);
    if (copy)
        *(char *)mempcpy(copy, text, length) = 0;
    return copy;
}

REPLACEABLE char *strdup(const char *text)
{
    return strndup(text, SIZE_MAX);
}
