/* The linker script marks these arrays. */
typedef void function(void);

extern function *__init_array_start[], *__init_array_end[], *__fini_array_start[], *__fini_array_end[];

static void run_destructors(void)
{
    for (function **destructor = __fini_array_end; destructor != __fini_array_start;)
        (*--destructor)();
}

static void run_constructors(void)
{
    atexit(run_destructors);
    for (function **constructor = __init_array_start; constructor != __init_array_end; constructor++)
        (*constructor)();
}
