/* Drops fall on a pond for two seconds, from a thread of their own. Cross adds one where the stick points. */
#include <psp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define FRAMES 120
#define FRAMES_BETWEEN_DROPS 10
#define CELL 4
#define COLUMNS (PSP_SCREEN_WIDTH / CELL)
#define ROWS (PSP_SCREEN_HEIGHT / CELL)

/* The water's height now, and a step ago. */
static int heights[2][ROWS][COLUMNS], now;
static int cue;
static volatile bool is_raining = true;

static void splash(int column, int row)
{
    for (int y = -2; y <= 2; y++)
        for (int x = -2; x <= 2; x++)
            heights[now][row + y][column + x] -= 900 / (2 + x * x + y * y);
}

static int rain(void *drops)
{
    while (sceKernelWaitSema(cue, 1, NULL) == 0 && is_raining) {
        int column = 8 + rand() % (COLUMNS - 16);
        splash(column, 8 + rand() % (ROWS - 16));
        ++*(int *)drops;
    }
    return 0;
}

static void spread(void)
{
    int(*old)[COLUMNS] = heights[now], (*new)[COLUMNS] = heights[!now];
    for (int y = 1; y < ROWS - 1; y++) {
        for (int x = 1; x < COLUMNS - 1; x++) {
            int height = (old[y - 1][x] + old[y + 1][x] + old[y][x - 1] + old[y][x + 1]) / 2 - new[y][x];
            new[y][x] = height - height / 24;
        }
    }
    now = !now;
}

static int channel(int value)
{
    return value < 0 ? 0 : value > 255 ? 255 : value;
}

static void draw(void)
{
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            int light = (heights[now][y][x] - heights[now][y ? y - 1 : y][x]) / 2;
            psp_color color = PSP_RGB(channel(10 + light), channel(60 + y + light), channel(130 + y + light));
            psp_screen_fill(CELL * x, CELL * y, CELL, CELL, color);
        }
    }
}

int main(void)
{
    int drops = 0;
    psp_screen_init();
    psp_text_set_colors(PSP_RGB(255, 255, 255), PSP_TRANSPARENT);
    cue = sceKernelCreateSema("cue", 0, 0, 1, NULL);
    int cloud = psp_thread_start(rain, &drops, PSP_MAIN_PRIORITY - 1, 16 << 10);
    uint64_t start = sceKernelGetSystemTimeWide();

    for (int frame = 0; frame < FRAMES; frame++) {
        psp_pad pad = psp_pad_read();
        if (pad.pressed & PSP_CROSS)
            splash(COLUMNS / 2 + pad.x / 3, ROWS / 2 + pad.y / 5);
        if (frame % FRAMES_BETWEEN_DROPS == 0)
            sceKernelSignalSema(cue, 1);
        spread();
        draw();
        psp_text_move(2, 1);
        psp_text_printf("RIPPLES   frame %d of %d", frame + 1, FRAMES);
        psp_screen_present();
    }

    is_raining = false;
    sceKernelSignalSema(cue, 1);
    psp_thread_join(cloud);
    printf("%d drops fell in %.1f s\n", drops, (sceKernelGetSystemTimeWide() - start) / 1e6);
    return 0;
}
