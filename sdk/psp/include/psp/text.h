/* A screen of text, drawn into psp_screen. psp_screen_present shows it. */
#ifndef PSP_TEXT_H
#define PSP_TEXT_H

#include <psp/screen.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PSP_TEXT_COLUMNS 60
#define PSP_TEXT_ROWS 34

/* As a background, this leaves the picture behind the letters alone. */
#define PSP_TRANSPARENT ((psp_color)0)

/* At first white on black. */
void psp_text_set_colors(psp_color letters, psp_color background);

/* A place outside the screen becomes the nearest one inside. */
void psp_text_move(int column, int row);

/* Text wraps at the right edge, and scrolls the whole picture at the bottom. */
void psp_text_print(const char *text);
void psp_text_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

#ifdef __cplusplus
}
#endif

#endif
