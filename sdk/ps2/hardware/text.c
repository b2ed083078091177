#include <ps2/text.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define CELL 8
#define BOX 0x7F

/* In groups of eight glyphs: a line of each, then their next lines. */
extern const uint8_t __kiln_font[][CELL][8];

static int column, row;
static ps2_color ink = PS2_RGB(255, 255, 255), paper = PS2_RGB(0, 0, 0);

void ps2_text_set_colors(ps2_color letters, ps2_color background)
{
    ink = letters;
    paper = background;
}

void ps2_text_move(int new_column, int new_row)
{
    column = new_column < 0 ? 0 : new_column < PS2_TEXT_COLUMNS ? new_column : PS2_TEXT_COLUMNS - 1;
    row = new_row < 0 ? 0 : new_row < PS2_TEXT_ROWS ? new_row : PS2_TEXT_ROWS - 1;
}

static void next_row(void)
{
    column = 0;
    if (row < PS2_TEXT_ROWS - 1) {
        row++;
        return;
    }
    memmove(ps2_screen, ps2_screen + CELL, sizeof ps2_screen - CELL * sizeof *ps2_screen);
    ps2_screen_fill(0, CELL * row, PS2_SCREEN_WIDTH, CELL, paper);
}

static void draw(uint8_t character)
{
    unsigned glyph = (character >= ' ' && character < BOX ? character : BOX) - ' ';
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            ps2_color color = __kiln_font[glyph / 8][y][glyph % 8] << x & 0x80 ? ink : paper;
            if (color != PS2_TRANSPARENT)
                ps2_screen[CELL * row + y][CELL * column + x] = color;
        }
    }
    column++;
}

void ps2_text_print(const char *text)
{
    for (; *text; text++) {
        if (*text == '\n' || column == PS2_TEXT_COLUMNS)
            next_row();
        if (*text != '\n')
            draw(*text);
    }
}

void ps2_text_printf(const char *format, ...)
{
    /* Any more would scroll its own beginning away. */
    char text[PS2_TEXT_ROWS * (PS2_TEXT_COLUMNS + 1) + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ps2_text_print(text);
}
