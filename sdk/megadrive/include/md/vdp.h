/* The video display processor: its modes, registers and memories. */
#ifndef MD_VDP_H
#define MD_VDP_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The screen after md_vdp_init, in pixels and in cells of 8 by 8. */
#define MD_SCREEN_WIDTH 320
#define MD_SCREEN_HEIGHT 224
#define MD_SCREEN_COLUMNS 40
#define MD_SCREEN_ROWS 28

/* Where md_vdp_init puts the tables in VRAM. Tiles fill the space below. */
#define MD_VRAM_SCROLL 0xA800u
#define MD_VRAM_SPRITES 0xAC00u
#define MD_VRAM_WINDOW 0xB000u
#define MD_VRAM_PLANE_A 0xC000u
#define MD_VRAM_PLANE_B 0xE000u

/* Bits of md_vdp_status. */
#define MD_STATUS_PAL 0x0001u
#define MD_STATUS_DMA_BUSY 0x0002u
#define MD_STATUS_HBLANK 0x0004u
#define MD_STATUS_VBLANK 0x0008u /* also set while the display is off */
#define MD_STATUS_SPRITE_COLLISION 0x0020u
#define MD_STATUS_SPRITE_OVERFLOW 0x0040u
#define MD_STATUS_FIFO_FULL 0x0100u
#define MD_STATUS_FIFO_EMPTY 0x0200u

typedef enum md_memory {
    MD_VRAM, /* 65,536 bytes: tiles and tables */
    MD_CRAM, /* 128 bytes: colours */
    MD_VSRAM /* 80 bytes: vertical scrolling */
} md_memory;

typedef enum md_screen_width { MD_WIDTH_256, MD_WIDTH_320 } md_screen_width;

/* Sets every register, clears the three memories and shows a black screen.
   Call it before anything else that draws. */
void md_vdp_init(void);

/* Video memory is about ten times quicker to write while the display is off. */
void md_vdp_set_display(bool on);
bool md_vdp_display_is_on(void);

void md_vdp_set_width(md_screen_width width);
void md_vdp_set_shadow_highlight(bool on);

/* Has md_on_hblank called once in so many lines, 1 to 256; 0 stops that. */
void md_vdp_set_hblank_interval(uint16_t lines);

/* Returns at the start of the next vertical blank, after md_on_vblank.
   It needs interrupts enabled, so a handler must not call it. */
void md_vdp_wait_vblank(void);

uint16_t md_vdp_status(void);

/* True at 50 frames a second, false at 60. */
bool md_vdp_is_pal(void);

/* The line being drawn. In the vertical blank, values repeat. */
uint8_t md_vdp_line(void);

/* Registers 0 to 23; other numbers are ignored. The hardware cannot be read
   back, so the library remembers what is set here and finds the tables by it.
   It relies on DMA staying enabled and on an address increment of 2. */
void md_vdp_set_register(uint8_t number, uint8_t value);
uint8_t md_vdp_get_register(uint8_t number);

/* Access by the CPU. Addresses count bytes; they and the pointers are even. */
void md_vdp_write(md_memory memory, uint16_t address, const void *source, uint16_t words);
void md_vdp_read(md_memory memory, uint16_t address, void *destination, uint16_t words);
void md_vdp_fill(md_memory memory, uint16_t address, uint16_t value, uint16_t words);

#ifdef __cplusplus
}
#endif

#endif
