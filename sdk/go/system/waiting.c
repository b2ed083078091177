/* Linux's futex. */
#include <pthread.h>
#include <time.h>

#include "system.h"

#define NANOSECONDS_IN_A_SECOND 1000000000

static struct waiter {
    struct waiter *next;
    /* Null once it is woken. */
    const int *word;
    pthread_cond_t woken;
} *waiters;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static struct timespec after(const struct linux_time *span)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    long nanoseconds = time.tv_nsec + span->nanoseconds;
    return (struct timespec){time.tv_sec + span->seconds + nanoseconds / NANOSECONDS_IN_A_SECOND, nanoseconds % NANOSECONDS_IN_A_SECOND};
}

/* This runs with the mutex held, and gives whether the wait ended in time. */
static bool sleep_on(const int *word, const struct linux_time *limit)
{
    struct timespec end = limit ? after(limit) : (struct timespec){};
    struct waiter waiter = {NULL, word, PTHREAD_COND_INITIALIZER}, **link = &waiters;
    while (*link)
        link = &(*link)->next;
    *link = &waiter;
    for (int error = 0; waiter.word && !error;)
        error = limit ? pthread_cond_clockwait(&waiter.woken, &mutex, CLOCK_MONOTONIC, &end) : pthread_cond_wait(&waiter.woken, &mutex);
    for (link = &waiters; *link != &waiter;)
        link = &(*link)->next;
    *link = waiter.next;
    return !waiter.word;
}

long wait_while(const int *word, int value, const struct linux_time *limit)
{
    pthread_mutex_lock(&mutex);
    long result = *(const volatile int *)word != value ? failure(EAGAIN) : sleep_on(word, limit) ? 0 : failure(ETIMEDOUT);
    pthread_mutex_unlock(&mutex);
    return result;
}

long wake(const int *word, int most)
{
    int count = 0;
    pthread_mutex_lock(&mutex);
    for (struct waiter *waiter = waiters; waiter && count < most; waiter = waiter->next) {
        if (waiter->word == word) {
            waiter->word = NULL;
            pthread_cond_signal(&waiter->woken);
            count++;
        }
    }
    pthread_mutex_unlock(&mutex);
    return count;
}
