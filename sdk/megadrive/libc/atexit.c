/* Functions to call at exit, C++ destructors among them, newest first. */
#include <stdlib.h>

#include "runtime.h"

/* The C standard promises 32 even when the heap is full. */
enum { BLOCK_CAPACITY = 32 };

struct block {
    struct block *older;
    uint8_t count;
    struct handler {
        void (*function)(void *);
        void *argument;
    } handlers[BLOCK_CAPACITY];
};

static struct block first_block;
static struct block *newest = &first_block;

REPLACEABLE int __cxa_atexit(void (*function)(void *), void *argument, void *module)
{
    (void)module;
    if (newest->count == BLOCK_CAPACITY) {
        struct block *block = malloc(sizeof *block);
        if (!block)
            return -1;
        block->older = newest;
        block->count = 0;
        newest = block;
    }
    newest->handlers[newest->count++] = (struct handler){function, argument};
    return 0;
}

/* The caller pops arguments, so a function that takes none ignores the extra one. */
REPLACEABLE int atexit(void (*function)(void))
{
    return __cxa_atexit((void (*)(void *))function, NULL, NULL);
}

/* A handler may register more handlers. */
void __md_run_exit_handlers(void)
{
    while (newest->count || newest->older) {
        if (newest->count) {
            struct handler handler = newest->handlers[--newest->count];
            handler.function(handler.argument);
        } else {
            newest = newest->older;
        }
    }
}
