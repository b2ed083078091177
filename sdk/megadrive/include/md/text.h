/* Text in the built-in font, which has all of printable ASCII. Positions count
   cells. A newline goes on below the start, text is cut at the right edge of
   the plane, and any other character shows as a hollow box. */
#ifndef MD_TEXT_H
#define MD_TEXT_H

#include <md/plane.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The tile of the space; the other characters follow in ASCII order. */
#define MD_FONT_TILE MD_TILE_COUNT
#define MD_FONT_TILE_COUNT 96

/* The colour in palette 0 that md_text_init makes white. */
#define MD_TEXT_COLOR 15

/* Loads the font, white on transparent. Call it after md_vdp_init. */
void md_text_init(void);

/* These write on plane A, in palette 0 and with priority. */
void md_text_print(uint16_t column, uint16_t row, const char *text);

/* The formatted text is cut after 255 characters. */
void md_text_printf(uint16_t column, uint16_t row, const char *format, ...)
    __attribute__((__format__(__printf__, 3, 4)));

/* Writes `length` characters. `style` holds the palette and flags of a cell. */
void md_text_draw(md_plane plane, uint16_t column, uint16_t row, const char *text, uint16_t length,
                  md_cell style);

/* Loads the font in other colours, each 0 to 15, and leaves the palettes alone.
   For no shadow, give it the colour of the paper. */
void md_text_load_font(uint8_t ink, uint8_t shadow, uint8_t paper);

/* Line 0 to 7 of a character's shape, with the left pixel in bit 7. */
uint8_t md_text_glyph_line(char character, uint8_t line);

#ifdef __cplusplus
}
#endif

#endif
