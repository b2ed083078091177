#include <psp/pad.h>
#include <stdbool.h>

#define EACH_FRAME 0
#define CENTRE 128
/* The others are switches, such as HOLD. */
#define BUTTONS 0xF3F9

psp_pad psp_pad_read(void)
{
    static bool is_set_up;
    static unsigned held;
    if (!is_set_up) {
        sceCtrlSetSamplingCycle(EACH_FRAME);
        sceCtrlSetSamplingMode(true);
        is_set_up = true;
    }
    psp_pad_sample sample = {.x = CENTRE, .y = CENTRE};
    sceCtrlPeekBufferPositive(&sample, 1);
    unsigned before = held;
    held = sample.buttons & BUTTONS;
    return (psp_pad){held, held & ~before, sample.x - CENTRE, sample.y - CENTRE};
}
