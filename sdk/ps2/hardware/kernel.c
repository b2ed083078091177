#include <ps2/kernel.h>

#define STATUS_INTERRUPTS_ON 0x10000

void ps2_flush_cache(ps2_cache_action action)
{
    ps2_kernel_call(PS2_FLUSH_CACHE, action, 0, 0, 0);
}

static bool interrupts_are_on(void)
{
    uint32_t status;
    __asm__ volatile("mfc0 %0, $12" : "=r"(status));
    return status & STATUS_INTERRUPTS_ON;
}

bool ps2_interrupts_disable(void)
{
    bool were_on = interrupts_are_on();
    /* An interrupt that arrives with the di can switch them on again. */
    do
        __asm__ volatile("di; sync.p" : : : "memory");
    while (interrupts_are_on());
    return were_on;
}

void ps2_interrupts_restore(bool were_on)
{
    if (were_on)
        __asm__ volatile("ei" : : : "memory");
}
