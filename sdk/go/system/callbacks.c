/* What cgo puts round each call from C to Go. */
#include "system.h"

const bool __go_has_callbacks = true;

/* A constructor may have started a thread that calls Go. The result is a context for tracebacks of C, which need signals. */
uintptr_t _cgo_wait_runtime_init_done(void)
{
    while (!__atomic_load_n(&runtime_is_ready, __ATOMIC_ACQUIRE))
        wait_while(&runtime_is_ready, false, NULL);
    return 0;
}

void _cgo_release_context(uintptr_t) {}
