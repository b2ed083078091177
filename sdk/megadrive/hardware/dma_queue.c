/* Transfers that wait for the vertical blank. The queue is a ring, so that a
   handler may add to it or flush it while the program does either. */
#include <md/dma.h>
#include <md/system.h>

static struct transfer {
    const void *source;
    uint16_t memory, address, words;
} queue[MD_DMA_QUEUE_CAPACITY];

static uint16_t oldest, waiting;

bool md_dma_queue(md_memory memory, uint16_t address, const void *source, uint16_t words)
{
    uint16_t interrupts = md_interrupts_disable();
    bool fits = waiting < MD_DMA_QUEUE_CAPACITY;
    if (fits) {
        uint16_t slot = (uint16_t)(oldest + waiting++) % MD_DMA_QUEUE_CAPACITY;
        queue[slot] = (struct transfer){source, memory, address, words};
    }
    md_interrupts_restore(interrupts);
    return fits;
}

void md_dma_flush(void)
{
    static bool flushing;

    uint16_t interrupts = md_interrupts_disable();
    /* A handler must not overtake the flush that it interrupted. */
    if (!flushing) {
        flushing = true;
        while (waiting > 0) {
            struct transfer next = queue[oldest];
            oldest = (oldest + 1u) % MD_DMA_QUEUE_CAPACITY;
            waiting--;
            md_interrupts_restore(interrupts);
            md_dma_transfer(next.memory, next.address, next.source, next.words);
            interrupts = md_interrupts_disable();
        }
        flushing = false;
    }
    md_interrupts_restore(interrupts);
}
