/* What the runtime asks of runtime/cgo, whose own C expects Linux. Each of Go's threads is one of the SDK's. */
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "system.h"

#ifdef __psp__
#include <psp/kernel.h>
#define MAIN_STACK_SIZE psp_stack_size
#else
extern char __stack_size[];
#define MAIN_STACK_SIZE ((uintptr_t)__stack_size)
#endif

/* More than C has used of a stack when Go starts on it. */
#define STACK_BEFORE_GO 8192
#define FATAL_STATUS 2

/* The starts of the runtime's g and cgothreadstart. */
struct g {
    uintptr_t stack_bottom, stack_top;
};

struct thread_start {
    struct g *g;
};

int runtime_is_ready;

static thread_entry *enter_go;
static pthread_key_t key;

static _Noreturn void stop(const char *message)
{
    write(STDERR_FILENO, message, strlen(message));
    _exit(FATAL_STATUS);
}

void prepare_threads(thread_entry *entry)
{
    enter_go = entry;
    if (pthread_key_create(&key, NULL) != 0)
        stop("fatal error: the program has left Go no key for its threads\n");
}

void *__go_g(void) { return pthread_getspecific(key); }
void set_g(void *g) { pthread_setspecific(key, g); }

void x_cgo_init(struct g *g)
{
    g->stack_bottom = g->stack_top - MAIN_STACK_SIZE + STACK_BEFORE_GO;
    set_g(g);
}

static void *run(void *g)
{
    set_g(g);
    enter_go(g);
    return NULL;
}

void x_cgo_thread_start(const struct thread_start *start)
{
    pthread_attr_t attributes;
    pthread_t thread;
    size_t size;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_getstacksize(&attributes, &size);
    /* With no bottom, the runtime takes the top for a size. */
    start->g->stack_top = size - STACK_BEFORE_GO;
    if (pthread_create(&thread, &attributes, run, start->g) != 0)
        stop("fatal error: out of memory, or of the console's threads, for a new thread\n");
}

void x_cgo_notify_runtime_init_done(void *)
{
    __atomic_store_n(&runtime_is_ready, true, __ATOMIC_RELEASE);
    wake(&runtime_is_ready, INT_MAX);
}

/* Only the build modes for libraries call this. */
void x_cgo_sys_thread_create(void *)
{
    stop("fatal error: on a console, Go must be the main program\n");
}

/* Without this key, a thread of C's borrows an M for each call to Go, and so leaves nothing behind when it ends. */
uintptr_t x_cgo_pthread_key_created;
void (*x_crosscall2_ptr)(void);
void x_cgo_bindm(void *) {}

/* The runtime then takes a thread of C's to have 32 KiB left. */
void x_cgo_getstackbound(uintptr_t bounds[2])
{
    bounds[0] = bounds[1] = 0;
}

/* These serve tracebacks from signals, and the sanitizers. */
void x_cgo_set_context_function(void *) {}
void (*const _cgo_yield)(void) = NULL;
