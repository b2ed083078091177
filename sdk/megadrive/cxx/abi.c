/* The parts of the C++ ABI that need no exceptions. Linked ahead of libstdc++,
 * whose versions would bring the whole unwinder with them. */
#include "../libc/runtime.h"

REPLACEABLE const char __dso_handle;

REPLACEABLE void __cxa_pure_virtual(void)
{
    __md_crash("pure virtual call", CALLER);
}

REPLACEABLE void __cxa_deleted_virtual(void)
{
    __md_crash("deleted virtual call", CALLER);
}

/* Guards a local static. The compiler tests the first byte itself. */
struct guard {
    bool done;
    bool in_progress;
};

REPLACEABLE int __cxa_guard_acquire(struct guard *guard)
{
    if (guard->done)
        return 0;
    if (guard->in_progress)
        __md_crash("local static used while it is being initialised", CALLER);
    guard->in_progress = true;
    return 1;
}

REPLACEABLE void __cxa_guard_release(struct guard *guard)
{
    guard->done = true;
}

REPLACEABLE void __cxa_guard_abort(struct guard *guard)
{
    guard->in_progress = false;
}
