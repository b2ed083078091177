#include <ps2/kernel.h>
#include <stdlib.h>

#define MOST_ARGUMENTS 16

int main(int argc, char **argv);

#include "../../common/constructors.inc"

/* The kernel fills this in. */
struct {
    int count;
    char *words[MOST_ARGUMENTS];
    char text[256];
} __ps2_arguments;

_Noreturn void __ps2_call_main(void)
{
    ps2_flush_cache(PS2_WRITE_BACK_DATA);
    ps2_interrupts_restore(true);
    run_constructors();

    /* The kernel leaves no room for the null pointer after a full list. */
    static char *words[MOST_ARGUMENTS + 1];
    int count = 0;
    for (; count < __ps2_arguments.count && count < MOST_ARGUMENTS; count++)
        words[count] = __ps2_arguments.words[count];
    exit(main(count, words));
}
