/* Runs the constructors, then main, then exit. */
#include <stdlib.h>

#include "../libc/runtime.h"

extern void (*const __init_array_start[])(void), (*const __init_array_end[])(void);

int main(int argc, char **argv);

void __md_call_main(void)
{
    char *no_arguments[] = {NULL};

    for (void (*const *constructor)(void) = __init_array_start; constructor != __init_array_end; constructor++)
        (*constructor)();
    __md_running = true;
    exit(main(0, no_arguments));
}
