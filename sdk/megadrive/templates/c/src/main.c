#include <md.h>
#include <stdio.h>

/* The title in the cartridge's header: at most 48 characters. */
MD_TITLE("My game");

int main(void)
{
    const char *greeting = "Hello from @NAME@!";

    /* `make run` shows standard output. */
    puts(greeting);

    md_vdp_init();
    md_text_init();
    md_text_print(2, 2, greeting);

    /* The picture stays after main returns. A game loops on this call instead. */
    md_vdp_wait_vblank();
    return 0;
}
