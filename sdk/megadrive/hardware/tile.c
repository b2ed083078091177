/* Tiles in VRAM. */
#include <md/dma.h>
#include <md/tile.h>

#include "vdp_ports.h"

#define TILES_IN_VRAM 2048
#define WORDS_IN_TILE (sizeof(md_tile) / 2)

void md_tiles_load(uint16_t first, const md_tile *tiles, uint16_t count)
{
    count = count_within(first, count, TILES_IN_VRAM);
    md_dma_transfer(MD_VRAM, MD_TILE_ADDRESS(first), tiles, count * WORDS_IN_TILE);
}
