#include <psp/screen.h>
#include <stdbool.h>
#include <string.h>

#define sdk(name) psp_##name
#define SDK(name) PSP_##name
#include "../../common/fill.inc"

#define PIXELS_IN_A_ROW 512
#define LCD 0

_Alignas(64) psp_color psp_screen[PSP_SCREEN_HEIGHT][PSP_SCREEN_WIDTH];

void psp_screen_init(void)
{
    sceDisplaySetMode(LCD, PSP_SCREEN_WIDTH, PSP_SCREEN_HEIGHT);
    psp_screen_clear(PSP_RGB(0, 0, 0));
    psp_screen_present();
}

void psp_screen_present(void)
{
    static bool hidden;
    psp_color(*pages)[PSP_SCREEN_HEIGHT][PIXELS_IN_A_ROW] = PSP_VRAM;
    for (int y = 0; y < PSP_SCREEN_HEIGHT; y++)
        memcpy(pages[hidden][y], psp_screen[y], sizeof *psp_screen);
    sceDisplaySetFrameBuf(pages[hidden], PIXELS_IN_A_ROW, PSP_PIXELS_8888, true);
    sceDisplayWaitVblankStart();
    hidden = !hidden;
}
