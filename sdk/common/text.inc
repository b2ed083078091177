/* A text screen on a frame buffer. The including file gives the SDK's prefix through `sdk` and `SDK`. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define CELL 8
#define BOX 0x7F

/* In groups of eight glyphs: a line of each, then their next lines. */
extern const uint8_t __kiln_font[][CELL][8];

static int column, row;
static sdk(color) ink = SDK(RGB)(255, 255, 255), paper = SDK(RGB)(0, 0, 0);

void sdk(text_set_colors)(sdk(color) letters, sdk(color) background)
{
    ink = letters;
    paper = background;
}

void sdk(text_move)(int new_column, int new_row)
{
    column = new_column < 0 ? 0 : new_column < SDK(TEXT_COLUMNS) ? new_column : SDK(TEXT_COLUMNS) - 1;
    row = new_row < 0 ? 0 : new_row < SDK(TEXT_ROWS) ? new_row : SDK(TEXT_ROWS) - 1;
}

static void next_row(void)
{
    column = 0;
    if (row < SDK(TEXT_ROWS) - 1) {
        row++;
        return;
    }
    memmove(sdk(screen), sdk(screen) + CELL, sizeof sdk(screen) - CELL * sizeof *sdk(screen));
    sdk(screen_fill)(0, CELL * row, SDK(SCREEN_WIDTH), CELL, paper);
}

static void draw(uint8_t character)
{
    unsigned glyph = (character >= ' ' && character < BOX ? character : BOX) - ' ';
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            sdk(color) color = __kiln_font[glyph / 8][y][glyph % 8] << x & 0x80 ? ink : paper;
            if (color != SDK(TRANSPARENT))
                sdk(screen)[CELL * row + y][CELL * column + x] = color;
        }
    }
    column++;
}

void sdk(text_print)(const char *text)
{
    for (; *text; text++) {
        if (*text == '\n' || column == SDK(TEXT_COLUMNS))
            next_row();
        if (*text != '\n')
            draw(*text);
    }
}

void sdk(text_printf)(const char *format, ...)
{
    /* Any more would scroll its own beginning away. */
    char text[SDK(TEXT_ROWS) * (SDK(TEXT_COLUMNS) + 1) + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sdk(text_print)(text);
}
