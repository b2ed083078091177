#include <psp.h>
#include <stdio.h>

int main(void)
{
    const char *greeting = "Hello from @NAME@!";

    /* `make run` shows standard output. */
    puts(greeting);

    psp_screen_init();
    psp_text_move(4, 2);
    psp_text_print(greeting);

    /* A game loops on this call. Returning from main goes back to the console's menu. */
    psp_screen_present();
    return 0;
}
