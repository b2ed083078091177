/* Memory at the same addresses in every run, for the compilers that make the profile. GCC hashes
 * pointers, so its counts would follow Linux's random addresses. The linker wraps the calls. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

int __real_main(int, char **);
void *__real_mmap(void *, size_t, int, int, int, off_t);
void *__real_realloc(void *, size_t);
void __real_free(void *);

/* Above a static program and its break, and within the least address space of a 64-bit Linux. */
#define START ((char *)(64ULL << 30))
enum { PAGE = 1 << 16, LEAST_REGION = 1 << 20 };

/* A block's size, with this header, is a power of two. */
struct block {
    _Alignas(16) int power;
    struct block *next_free;
};

static char *end = START;
static struct block *free_blocks[64];

/* The profile also holds the alignment of what is copied, which may be on the stack. */
int __wrap_main(int count, char **words)
{
    volatile char padding[(uintptr_t)__builtin_frame_address(0) % PAGE + 1];
    padding[0] = 0;
    return __real_main(count, words) + padding[0];
}

/* Kernels for arm64 differ in it. */
int __wrap_getpagesize(void)
{
    return PAGE;
}

void *__wrap_mmap(void *wish, size_t size, int access, int flags, int file, off_t offset)
{
    if (wish != NULL)
        return __real_mmap(wish, size, access, flags, file, offset);
    char *region = __real_mmap(end, size, access, flags, file, offset);
    if (region != end)
        abort();
    end += (size + PAGE - 1) / PAGE * PAGE;
    return region;
}

static void release(struct block *block, int power)
{
    *block = (struct block){power, free_blocks[power]};
    free_blocks[power] = block;
}

void *__wrap_malloc(size_t size)
{
    int power = 64 - __builtin_clzll(size + sizeof(struct block));
    if (free_blocks[power] == NULL) {
        size_t each = (size_t)1 << power, all = each < LEAST_REGION ? LEAST_REGION : each;
        char *region = __wrap_mmap(NULL, all, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        for (size_t place = 0; place < all; place += each)
            release((struct block *)(region + place), power);
    }
    struct block *block = free_blocks[power];
    free_blocks[power] = block->next_free;
    return block + 1;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return memset(__wrap_malloc(count * size), 0, count * size);
}

/* The C library allocates for itself too. */
static struct block *block_of(void *memory)
{
    return (char *)memory >= START && (char *)memory < end ? (struct block *)memory - 1 : NULL;
}

void __wrap_free(void *memory)
{
    struct block *block = block_of(memory);
    if (block == NULL)
        __real_free(memory);
    else
        release(block, block->power);
}

void *__wrap_realloc(void *memory, size_t size)
{
    struct block *block = block_of(memory);
    if (block == NULL)
        return memory == NULL ? __wrap_malloc(size) : __real_realloc(memory, size);
    size_t room = ((size_t)1 << block->power) - sizeof *block;
    if (size <= room)
        return memory;
    void *larger = memcpy(__wrap_malloc(size), memory, room);
    release(block, block->power);
    return larger;
}
