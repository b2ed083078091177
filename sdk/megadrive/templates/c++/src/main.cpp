#include <cstdio>
#include <md.h>

// The title in the cartridge's header: at most 48 characters.
MD_TITLE("My game");

int main()
{
    constexpr auto greeting = "Hello from @NAME@!";

    // `make run` shows standard output.
    std::puts(greeting);

    md_vdp_init();
    md_text_init();
    md_text_print(2, 2, greeting);

    // The picture stays after main returns. A game loops on this call instead.
    md_vdp_wait_vblank();
    return 0;
}
