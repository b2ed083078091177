/* The maps of cells that make up the picture. Positions count cells, and wrap
   round at the edges of a plane as the picture does. */
#ifndef MD_PLANE_H
#define MD_PLANE_H

#include <md/tile.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum md_plane {
    MD_PLANE_A,     /* in front */
    MD_PLANE_B,     /* behind */
    MD_PLANE_WINDOW /* replaces a part of A, and never scrolls */
} md_plane;

/* Columns by rows. */
typedef enum md_plane_size {
    MD_PLANE_32X32 = 0x00,
    MD_PLANE_64X32 = 0x01, /* after md_vdp_init */
    MD_PLANE_128X32 = 0x03,
    MD_PLANE_32X64 = 0x10,
    MD_PLANE_64X64 = 0x11,
    MD_PLANE_32X128 = 0x30
} md_plane_size;

/* Planes A and B share one size. Draw them again after changing it. */
void md_plane_set_size(md_plane_size size);
uint16_t md_plane_columns(md_plane plane);
uint16_t md_plane_rows(md_plane plane);

/* Where a cell is in VRAM, for DMA. */
uint16_t md_plane_address(md_plane plane, uint16_t column, uint16_t row);

void md_plane_set(md_plane plane, uint16_t column, uint16_t row, md_cell cell);
md_cell md_plane_get(md_plane plane, uint16_t column, uint16_t row);
void md_plane_clear(md_plane plane);
void md_plane_fill(md_plane plane, uint16_t column, uint16_t row, uint16_t width, uint16_t height,
                   md_cell cell);

/* Draws a map stored row by row. `base` is added to each cell, so that a map
   can count its tiles from 0 and leave the palette open. */
void md_plane_draw(md_plane plane, uint16_t column, uint16_t row, uint16_t width, uint16_t height,
                   const md_cell *cells, md_cell base);

/* Shows the window in so many columns at the left, and in so many rows at the
   top; negative counts mean the right and the bottom. Columns come in pairs.
   Call it again after md_vdp_set_width. */
void md_plane_set_window(int16_t columns, int16_t rows);

#ifdef __cplusplus
}
#endif

#endif
