/* Sprites. Each frame, clear the list, add to it, and upload it in the
   vertical blank. There is one list: keep these calls in one place, either the
   main program or a handler. */
#ifndef MD_SPRITE_H
#define MD_SPRITE_H

#include <md/tile.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A screen 256 pixels wide takes only 64. */
#define MD_SPRITE_CAPACITY 80

/* Width and height are 1 to 4 tiles. */
#define MD_SPRITE_SIZE(width, height) ((uint8_t)((((width) - 1) & 3) << 2 | (((height) - 1) & 3)))

void md_sprites_clear(void);

/* Adds a sprite behind those added before, with its top left at a pixel of
   the screen. Its tiles start at the one in `cell`, and run down each column
   in turn. A sprite that is off the screen takes no place in the list.
   Returns false when the list is full. */
bool md_sprites_add(int16_t x, int16_t y, uint8_t size, md_cell cell);

uint16_t md_sprites_count(void);

/* Copies the list to VRAM by DMA, and keeps it. */
void md_sprites_upload(void);

#ifdef __cplusplus
}
#endif

#endif
