/* A frame buffer in RAM, shown without tearing. */
#ifndef PSP_SCREEN_H
#define PSP_SCREEN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PSP_SCREEN_WIDTH 480
#define PSP_SCREEN_HEIGHT 272

typedef uint32_t psp_color;
#define PSP_RGB(red, green, blue) ((psp_color)(0xFF000000u | (blue) << 16 | (green) << 8 | (red)))

extern psp_color psp_screen[PSP_SCREEN_HEIGHT][PSP_SCREEN_WIDTH];

/* Shows a black screen. */
void psp_screen_init(void);

/* What lies outside the screen is left out. */
void psp_screen_fill(int x, int y, int width, int height, psp_color color);
void psp_screen_clear(psp_color color);

/* Shows psp_screen from the next vertical blank on, and returns then. */
void psp_screen_present(void);

/* The 2 MiB of video memory, without the cache. psp_screen_present uses the first 1,088 KiB. */
#define PSP_VRAM ((void *)0x44000000)

enum { PSP_PIXELS_565, PSP_PIXELS_5551, PSP_PIXELS_4444, PSP_PIXELS_8888 };

int sceDisplaySetMode(int mode, int width, int height);
int sceDisplaySetFrameBuf(void *pixels, int pixels_in_a_row, int format, int waits_for_the_next_frame);
int sceDisplayWaitVblankStart(void);
unsigned sceDisplayGetVcount(void);

#ifdef __cplusplus
}
#endif

#endif
