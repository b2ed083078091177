/* The font as tiles, and text as cells. */
#include <md/palette.h>
#include <md/text.h>

#include "vdp_ports.h"

#define GLYPHS_IN_BAND 8
#define BOX_GLYPH (MD_FONT_TILE_COUNT - 1)

/* In the order of font.S: by band, then line, then glyph. */
extern const uint8_t __kiln_font[MD_FONT_TILE_COUNT / GLYPHS_IN_BAND][8][GLYPHS_IN_BAND];

static uint8_t glyph_of(char character)
{
    return at_most((uint8_t)(character - ' '), BOX_GLYPH);
}

static uint8_t glyph_line(uint8_t glyph, uint8_t line)
{
    return __kiln_font[glyph / GLYPHS_IN_BAND][line][glyph % GLYPHS_IN_BAND];
}

uint8_t md_text_glyph_line(char character, uint8_t line)
{
    return line < 8 ? glyph_line(glyph_of(character), line) : 0;
}

/* Widens each bit to the four of a pixel. */
static uint32_t pixel_mask(uint8_t bits)
{
    static const uint16_t widened[16] = {
        0x0000, 0x000F, 0x00F0, 0x00FF, 0x0F00, 0x0F0F, 0x0FF0, 0x0FFF,
        0xF000, 0xF00F, 0xF0F0, 0xF0FF, 0xFF00, 0xFF0F, 0xFFF0, 0xFFFF,
    };
    return (uint32_t)widened[bits >> 4] << 16 | widened[bits & 15];
}

static uint32_t solid_row(uint8_t color)
{
    return (color & 15) * 0x11111111ul;
}

static uint32_t paint(uint32_t row, uint32_t mask, uint32_t color_row)
{
    return (row & ~mask) | (color_row & mask);
}

void md_text_load_font(uint8_t ink, uint8_t shadow, uint8_t paper)
{
    uint32_t ink_row = solid_row(ink), shadow_row = solid_row(shadow), paper_row = solid_row(paper);
    for (uint8_t glyph = 0; glyph < MD_FONT_TILE_COUNT; glyph++) {
        md_tile tile;
        uint32_t above = 0;
        for (uint8_t line = 0; line < 8; line++) {
            uint32_t shape = pixel_mask(glyph_line(glyph, line));
            tile.rows[line] = paint(paint(paper_row, above >> 4, shadow_row), shape, ink_row);
            above = shape;
        }
        md_tiles_load(MD_FONT_TILE + glyph, &tile, 1);
    }
}

void md_text_init(void)
{
    md_text_load_font(MD_TEXT_COLOR, 0, 0);
    md_palette_set(MD_TEXT_COLOR, MD_RGB(7, 7, 7));
}

void md_text_draw(md_plane plane, uint16_t column, uint16_t row, const char *text, uint16_t length,
                  md_cell style)
{
    md_cell cells[128]; /* the widest plane */
    md_cell base = (style & ~MD_CELL_TILE_MASK) | MD_FONT_TILE;
    uint16_t room = count_within(column, sizeof cells / sizeof *cells, md_plane_columns(plane));

    for (const char *end = text + length; text < end; row++) {
        uint16_t width = 0;
        while (text < end) {
            char character = *text++;
            if (character == '\n')
                break;
            if (width < room)
                cells[width++] = glyph_of(character);
        }
        if (width > 0)
            md_plane_draw(plane, column, row, width, 1, cells, base);
    }
}

void md_text_print(uint16_t column, uint16_t row, const char *text)
{
    md_text_draw(MD_PLANE_A, column, row, text, __builtin_strlen(text), MD_CELL_PRIORITY);
}
