/* Pipes within the program. `go test` reads an example's output from one. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "system.h"

#define MOST_PIPES 32

enum side { READER, WRITER };

/* As large as Linux's, since a program may write that much before it reads. */
static struct pipe {
    bool is_open[2];
    size_t used;
    char bytes[65536];
} *pipes[MOST_PIPES];

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;

static long unlock(long result)
{
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&mutex);
    return result;
}

static unsigned index_of(int end)
{
    return (unsigned)(end - FIRST_PIPE) / 2;
}

/* Null unless `end` is that side of a pipe, and is open. */
static struct pipe *find(int end, enum side side)
{
    struct pipe *pipe = index_of(end) < MOST_PIPES && (end - FIRST_PIPE) % 2 == (int)side ? pipes[index_of(end)] : NULL;
    return pipe && pipe->is_open[side] ? pipe : NULL;
}

long open_pipe(int ends[2])
{
    pthread_mutex_lock(&mutex);
    int index = 0;
    while (index < MOST_PIPES && pipes[index])
        index++;
    if (index == MOST_PIPES || !(pipes[index] = calloc(1, sizeof **pipes)))
        return unlock(failure(ENFILE));
    for (enum side side = READER; side <= WRITER; side++) {
        pipes[index]->is_open[side] = true;
        ends[side] = FIRST_PIPE + 2 * index + side;
    }
    return unlock(0);
}

long read_pipe(int end, char *bytes, size_t size)
{
    pthread_mutex_lock(&mutex);
    struct pipe *pipe;
    while ((pipe = find(end, READER)) && size > 0 && pipe->used == 0 && pipe->is_open[WRITER])
        pthread_cond_wait(&changed, &mutex);
    if (!pipe)
        return unlock(failure(EBADF));
    size = MIN(size, pipe->used);
    memcpy(bytes, pipe->bytes, size);
    memmove(pipe->bytes, pipe->bytes + size, pipe->used -= size);
    return unlock(size);
}

long write_pipe(int end, const char *bytes, size_t size)
{
    pthread_mutex_lock(&mutex);
    struct pipe *pipe;
    while ((pipe = find(end, WRITER)) && pipe->used == sizeof pipe->bytes && pipe->is_open[READER])
        pthread_cond_wait(&changed, &mutex);
    if (!pipe || !pipe->is_open[READER])
        return unlock(failure(pipe ? EPIPE : EBADF));
    size = MIN(size, sizeof pipe->bytes - pipe->used);
    memcpy(pipe->bytes + pipe->used, bytes, size);
    pipe->used += size;
    return unlock(size);
}

long close_pipe(int end)
{
    pthread_mutex_lock(&mutex);
    enum side side = find(end, READER) ? READER : WRITER;
    struct pipe *pipe = find(end, side);
    if (!pipe)
        return unlock(failure(EBADF));
    pipe->is_open[side] = false;
    if (!pipe->is_open[READER] && !pipe->is_open[WRITER]) {
        free(pipe);
        pipes[index_of(end)] = NULL;
    }
    return unlock(0);
}
