/* The sprite list, kept in RAM in the form that the VDP reads. */
#include <md/dma.h>
#include <md/sprite.h>

#include "vdp_ports.h"

/* The VDP's coordinates of the top left of the screen. */
#define ORIGIN 128
#define NARROW_CAPACITY 64

static struct entry {
    uint16_t y;
    uint8_t size;
    uint8_t next; /* 0 ends the list */
    md_cell cell;
    uint16_t x;
} list[MD_SPRITE_CAPACITY];

static uint16_t count;

void md_sprites_clear(void)
{
    /* The VDP always reads one entry; this one is above the screen. */
    list[0].y = 0;
    list[0].next = 0;
    count = 0;
}

/* Besides saving room, this keeps far coordinates from wrapping into view, and
   keeps out an x of 0, which would hide other sprites on the same lines. */
static bool is_on_screen(int16_t x, int16_t y, uint8_t size)
{
    int16_t width = 8 * (size >> 2 & 3) + 8;
    int16_t height = 8 * (size & 3) + 8;
    return x > -width && x < (int16_t)(8 * vdp_screen_columns()) && y > -height &&
           y < (int16_t)(8 * vdp_screen_rows());
}

bool md_sprites_add(int16_t x, int16_t y, uint8_t size, md_cell cell)
{
    if (!is_on_screen(x, y, size))
        return true;
    if (count >= (vdp_is_wide() ? MD_SPRITE_CAPACITY : NARROW_CAPACITY))
        return false;
    struct entry *entry = &list[count];
    *entry = (struct entry){.y = y + ORIGIN, .size = size, .cell = cell, .x = x + ORIGIN};
    if (count > 0)
        entry[-1].next = count;
    count++;
    return true;
}

uint16_t md_sprites_count(void)
{
    return count;
}

void md_sprites_upload(void)
{
    uint16_t address = (md__vdp_registers[VDP_SPRITES] & (vdp_is_wide() ? 0x7Eu : 0x7Fu)) << 9;
    md_dma_transfer(MD_VRAM, address, list, (count > 0 ? count : 1) * (sizeof list[0] / 2));
}
