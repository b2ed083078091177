#include <ps2/kernel.h>
#include <ps2/time.h>

/* A second's cycles and microseconds, in lowest terms. */
#define CYCLES 36864
#define MICROSECONDS 125

uint64_t ps2_cycles(void)
{
    static uint64_t total;
    static uint32_t last;
    static bool has_begun;

    bool were_on = ps2_interrupts_disable();
    uint32_t now;
    __asm__ volatile("mfc0 %0, $9" : "=r"(now));
    uint64_t result = total += has_begun ? now - last : 0;
    last = now;
    has_begun = true;
    ps2_interrupts_restore(were_on);
    return result;
}

uint64_t ps2_microseconds(void)
{
    return ps2_cycles() * MICROSECONDS / CYCLES;
}

void ps2_wait_microseconds(uint64_t microseconds)
{
    uint64_t end = ps2_cycles() + (microseconds * CYCLES + MICROSECONDS - 1) / MICROSECONDS;
    while (ps2_cycles() < end)
        continue;
}
