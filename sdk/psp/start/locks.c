/* One lock stands for all of newlib's. It is in the start-up file, so that it comes before newlib's stubs. */
#include <psp/kernel.h>
#include <stddef.h>

#include "../system/system.h"

struct __lock { char unused; };

struct __lock __lock___sfp_recursive_mutex, __lock___atexit_recursive_mutex, __lock___at_quick_exit_mutex,
    __lock___malloc_recursive_mutex, __lock___env_recursive_mutex, __lock___tz_mutex, __lock___dd_hash_mutex,
    __lock___arc4random_mutex;

static psp_mutex mutex;

void __psp_create_lock(void)
{
    sceKernelCreateLwMutex(&mutex, "libc", PSP_MUTEX_RECURSIVE, 0, NULL);
}

#define LOCKS(kind)                                                                                      \
    void __retarget_lock_init##kind(struct __lock **lock) { *lock = &__lock___sfp_recursive_mutex; }     \
    void __retarget_lock_close##kind(struct __lock *) {}                                                 \
    void __retarget_lock_acquire##kind(struct __lock *) { sceKernelLockLwMutex(&mutex, 1, NULL); }       \
    void __retarget_lock_release##kind(struct __lock *) { sceKernelUnlockLwMutex(&mutex, 1); }           \
    int __retarget_lock_try_acquire##kind(struct __lock *) { return sceKernelLockLwMutex(&mutex, 1, &(unsigned){0}) == 0; }

LOCKS()
LOCKS(_recursive)
