#include <cstdio>
#include <ps2.h>
#include <string>

int main()
{
    const std::string greeting = std::string("Hello from ") + "@NAME@!";

    // `make run` shows standard output.
    std::puts(greeting.c_str());

    ps2_screen_init();
    ps2_text_move(4, 2);
    ps2_text_print(greeting.c_str());

    // A game loops on this call. Returning from main goes back to the console's menu.
    ps2_screen_present();
}
