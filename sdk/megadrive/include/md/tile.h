/* Tiles, and the cells through which planes and sprites show them. */
#ifndef MD_TILE_H
#define MD_TILE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Tiles 0 to MD_TILE_COUNT - 1 belong to the program, and the font follows.
   Cleared planes show tile 0, so it is best left blank. */
#define MD_TILE_COUNT 1248

/* 8 by 8 pixels. Written in hexadecimal, a row has one digit a pixel. */
typedef struct md_tile {
    uint32_t rows[8];
} md_tile;

/* A tile number, combined by | with a palette and flags. */
typedef uint16_t md_cell;

#define MD_CELL_TILE_MASK 0x07FFu
#define MD_CELL_FLIP_X 0x0800u
#define MD_CELL_FLIP_Y 0x1000u
#define MD_CELL_PRIORITY 0x8000u
#define MD_CELL_PALETTE(palette) ((md_cell)(((palette) & 3u) << 13))
#define MD_CELL(tile, palette) ((md_cell)(((tile) & MD_CELL_TILE_MASK) | MD_CELL_PALETTE(palette)))

#define MD_TILE_ADDRESS(tile) ((uint16_t)((tile) * 32u))

/* Copies tiles to VRAM by DMA. Any that would land past its end are left out. */
void md_tiles_load(uint16_t first, const md_tile *tiles, uint16_t count);

#ifdef __cplusplus
}
#endif

#endif
