/* As much of epoll as the runtime needs to wait for its timers: one eventfd, by which it ends that wait. */
#include <limits.h>

#include "system.h"

enum { IS_READABLE = 1, EVENTFD_SIZE = 8 };

struct linux_event {
    uint32_t kinds, padding, data[2];
};

static struct linux_event added;
static int is_event_set;

/* Linux refuses a regular file so, and Go then lets a thread wait for it. */
long poller_add(int descriptor, const struct linux_event *event)
{
    if (descriptor != POLLERS_EVENT || !event)
        return failure(EPERM);
    added = *event;
    added.kinds = IS_READABLE;
    return 0;
}

long poller_wait(struct linux_event *event, int milliseconds)
{
    if (milliseconds != 0)
        wait_while(&is_event_set, false, milliseconds < 0 ? NULL : &(struct linux_time){milliseconds / 1000, milliseconds % 1000 * 1000000});
    if (!__atomic_load_n(&is_event_set, __ATOMIC_ACQUIRE))
        return 0;
    *event = added;
    return 1;
}

long set_pollers_event(bool is_set)
{
    __atomic_store_n(&is_event_set, is_set, __ATOMIC_RELEASE);
    if (is_set)
        wake(&is_event_set, INT_MAX);
    return EVENTFD_SIZE;
}
