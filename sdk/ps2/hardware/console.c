#include <ps2/console.h>

#include "registers.h"

#define SIO_ISR EE_REGISTER(0x1000F130)
#define SIO_TX (*(volatile uint8_t *)0x1000F180)
#define ISR_BYTES_WAITING 0xF000
#define ISR_QUEUE_FULL 0x8000

void ps2_console_write(const void *bytes, size_t size)
{
    for (const uint8_t *next = bytes; size > 0; size--) {
        while ((SIO_ISR & ISR_BYTES_WAITING) == ISR_QUEUE_FULL)
            continue;
        SIO_TX = *next++;
    }
}
