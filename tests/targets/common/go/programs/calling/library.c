#include "library.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

float collectAndHalve(float);
void countCall(void);

double mix(int a, float b, long long c, double d, float e, signed char f, unsigned g, float h, long long i, double j)
{
    return a + 2.0 * b + 3.0 * c + 4 * d + 5.0 * e + 6 * f + 7.0 * g + 8.0 * h + 9.0 * i + 10 * j;
}

parcel doubled(parcel given)
{
    return (parcel){given.tag + 1, 2 * given.weight, 2 * given.speed, 2 * given.count};
}

point swapped(point given)
{
    return (point){given.y, given.x};
}

bool is_stack_aligned(void)
{
    _Alignas(__BIGGEST_ALIGNMENT__) char local;
    volatile uintptr_t address = (uintptr_t)&local;
    return address % __BIGGEST_ALIGNMENT__ == 0;
}

int fail_as_not_implemented(void)
{
    errno = ENOSYS;
    return -1;
}

bool keeps_registers(float seed, long long wide)
{
    volatile float floats = seed;
    volatile long long integers = wide;
    float a = floats, b = floats + 1, c = floats + 2, d = floats + 3;
    long long p = integers, q = integers + 1, r = integers + 2, s = integers + 3, t = integers + 4, u = integers + 5, v = integers + 6,
              w = integers + 7, x = integers + 8;
    __asm__ volatile("" : "+g"(p), "+g"(q), "+g"(r), "+g"(s), "+g"(t), "+g"(u), "+g"(v), "+g"(w), "+g"(x));
    float half = collectAndHalve(floats);
    return 2 * half == floats && a + b + c + d == 4 * floats + 6 && p + q + r + s + t + u + v + w + x == 9 * integers + 36;
}

static pthread_t threads[4];
static int thread_count;

static void *call_go(void *calls)
{
    for (intptr_t left = (intptr_t)calls; left > 0; left--)
        countCall();
    return NULL;
}

void start_threads(int count, int calls)
{
    for (thread_count = 0; thread_count < count; thread_count++)
        if (pthread_create(&threads[thread_count], NULL, call_go, (void *)(intptr_t)calls) != 0)
            abort();
}

void join_threads(void)
{
    while (thread_count > 0)
        pthread_join(threads[--thread_count], NULL);
}

static sem_t posted;

__attribute__((constructor)) static void prepare(void)
{
    sem_init(&posted, 0, 0);
}

void wait_for_post(void)
{
    while (sem_wait(&posted) != 0)
        continue;
}

void post(void)
{
    sem_post(&posted);
}

static void *blocks[64];

int take_all(void)
{
    int count = 0;
    for (; count < 64 && (blocks[count] = malloc(1 << 20)); count++)
        memset(blocks[count], 0xA5, 1 << 20);
    return count;
}

void give_all_back(void)
{
    for (int i = 0; i < 64 && blocks[i]; i++) {
        free(blocks[i]);
        blocks[i] = NULL;
    }
}
