#include <ps2.h>
#include <stdio.h>

int main(void)
{
    const char *greeting = "Hello from @NAME@!";

    /* `make run` shows standard output. */
    puts(greeting);

    ps2_screen_init();
    ps2_text_move(4, 2);
    ps2_text_print(greeting);

    /* A game loops on this call. Returning from main goes back to the console's menu. */
    ps2_screen_present();
    return 0;
}
