/* The buttons and the stick. */
#ifndef PSP_PAD_H
#define PSP_PAD_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PSP_SELECT = 0x0001,
    PSP_START = 0x0008,
    PSP_UP = 0x0010,
    PSP_RIGHT = 0x0020,
    PSP_DOWN = 0x0040,
    PSP_LEFT = 0x0080,
    PSP_L = 0x0100,
    PSP_R = 0x0200,
    PSP_TRIANGLE = 0x1000,
    PSP_CIRCLE = 0x2000,
    PSP_CROSS = 0x4000,
    PSP_SQUARE = 0x8000
};

typedef struct {
    /* `pressed` has those that were not held at the previous call. */
    unsigned held, pressed;
    /* From -128 at the left and the top, to 127. A stick at rest is near 0. */
    int x, y;
} psp_pad;

/* Does not wait. */
psp_pad psp_pad_read(void);

typedef struct {
    uint32_t microseconds, buttons;
    uint8_t x, y, reserved[6];
} psp_pad_sample;

int sceCtrlSetSamplingCycle(int microseconds);
int sceCtrlSetSamplingMode(int reads_the_stick);
int sceCtrlPeekBufferPositive(psp_pad_sample *samples, int count);
int sceCtrlReadBufferPositive(psp_pad_sample *samples, int count);

#ifdef __cplusplus
}
#endif

#endif
