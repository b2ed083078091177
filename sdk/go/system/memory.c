/* All of Go's memory comes from malloc. */
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "system.h"

enum { LINUX_PAGE = 4096, GO_PAGE = 8192, MALLOCS_HEADER = 16, MAP_FIXED = 0x10, MAP_ANONYMOUS = 0x800 };

long map_memory(void *address, size_t size, int flags)
{
    if (!(flags & MAP_ANONYMOUS))
        return failure(ENODEV);
    /* The runtime fixes only what it has mapped before. */
    void *memory = flags & MAP_FIXED ? address : memalign(LINUX_PAGE, size);
    return memory ? (long)memset(memory, 0, size) : failure(ENOMEM);
}

/* With its header, a block takes whole pages. So the next one is aligned too, and no small allocation lodges between them. */
static size_t padded(size_t size)
{
    return size + GO_PAGE - MALLOCS_HEADER;
}

/* memalign asks for more than it keeps, and so would never fill the hole that another block has left. */
void *take_block(size_t size)
{
    void *block = malloc(padded(size));
    if ((uintptr_t)block % GO_PAGE == 0)
        return block;
    free(block);
    return memalign(GO_PAGE, padded(size));
}

bool has_blocks(size_t size, unsigned count)
{
    if (count == 0)
        return true;
    if (size > PTRDIFF_MAX)
        return false;
    /* The compiler would leave out an allocation that nothing uses. */
    void *volatile block = take_block((size + GO_PAGE - 1) / GO_PAGE * GO_PAGE);
    bool has_all = block && has_blocks(size, count - 1);
    free(block);
    return has_all;
}
