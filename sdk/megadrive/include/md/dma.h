/* Transfers that the VDP carries out itself. Addresses count bytes; they and
   the pointers are even. A length of 0 does nothing. */
#ifndef MD_DMA_H
#define MD_DMA_H

#include <md/vdp.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MD_DMA_QUEUE_CAPACITY 32

/* These three return when the work is done. */

/* Copies from ROM or work RAM. The source may cross 128 KiB boundaries. */
void md_dma_transfer(md_memory memory, uint16_t address, const void *source, uint16_t words);

/* Sets both bytes of each VRAM word to `byte`. */
void md_dma_fill(uint16_t address, uint8_t byte, uint16_t words);

/* Copies within VRAM, lowest address first. */
void md_dma_copy(uint16_t to, uint16_t from, uint16_t words);

/* Notes a transfer for md_dma_flush; the source must last until then.
   Returns false, and notes nothing, when the queue is full. */
bool md_dma_queue(md_memory memory, uint16_t address, const void *source, uint16_t words);

/* Carries out the queued transfers in order, best in the vertical blank. */
void md_dma_flush(void);

#ifdef __cplusplus
}
#endif

#endif
