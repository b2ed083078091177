/* C code may have started threads. */
#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local unsigned depth;

unsigned kiln_hold(void)
{
    if (depth == 0)
        pthread_mutex_lock(&lock);
    return depth++;
}

void kiln_release(unsigned state)
{
    depth = state;
    if (depth == 0)
        pthread_mutex_unlock(&lock);
}
