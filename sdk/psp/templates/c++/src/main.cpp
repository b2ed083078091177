#include <cstdio>
#include <psp.h>
#include <string>

int main()
{
    const std::string greeting = std::string("Hello from ") + "@NAME@!";

    // `make run` shows standard output.
    std::puts(greeting.c_str());

    psp_screen_init();
    psp_text_move(4, 2);
    psp_text_print(greeting.c_str());

    // A game loops on this call. Returning from main goes back to the console's menu.
    psp_screen_present();
}
