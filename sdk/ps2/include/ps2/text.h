/* A screen of text, drawn into ps2_screen. ps2_screen_present shows it. */
#ifndef PS2_TEXT_H
#define PS2_TEXT_H

#include <ps2/screen.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PS2_TEXT_COLUMNS 80
#define PS2_TEXT_ROWS 28

/* As a background, this leaves the picture behind the letters alone. */
#define PS2_TRANSPARENT ((ps2_color)0)

/* At first white on black. */
void ps2_text_set_colors(ps2_color letters, ps2_color background);

/* A place outside the screen becomes the nearest one inside. */
void ps2_text_move(int column, int row);

/* Text wraps at the right edge, and scrolls the whole picture at the bottom. */
void ps2_text_print(const char *text);
void ps2_text_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

#ifdef __cplusplus
}
#endif

#endif
