#include <ps2/time.h>

#include "registers.h"

#define COUNT(timer) EE_REGISTER(0x10000000 + 0x800 * (timer))
#define MODE(timer) EE_REGISTER(0x10000010 + 0x800 * (timer))
#define MODE_CLOCK 3
#define MODE_RUNNING 0x80

void ps2_timer_start(ps2_timer timer, ps2_timer_clock clock)
{
    MODE(timer) = clock | MODE_RUNNING;
    COUNT(timer) = 0;
}

void ps2_timer_stop(ps2_timer timer)
{
    MODE(timer) &= MODE_CLOCK;
}

uint16_t ps2_timer_read(ps2_timer timer)
{
    return COUNT(timer);
}
