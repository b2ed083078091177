// Package text draws ASCII in cells of 8 by 8 pixels, into the frame buffer of package screen.
//
// Use it from one goroutine at a time.
package text

/*
#include "../sdk.h"

enum { columns = CONSTANT(TEXT_COLUMNS), rows = CONSTANT(TEXT_ROWS) };

static void set_colors(unsigned letters, unsigned background) { SDK(text_set_colors)(letters, background); }
static void move(int column, int row) { SDK(text_move)(column, row); }

static void print(_GoString_ text)
{
    for (size_t i = 0; i < _GoStringLen(text); i++)
        SDK(text_print)((char[]){_GoStringPtr(text)[i], '\0'});
}
*/
import "C"

import "kiln/screen"

// The size in cells.
const (
	Columns = C.columns
	Rows    = C.rows
)

// Transparent, as a background, leaves the picture behind the letters alone.
const Transparent screen.Color = 0

// SetColors sets the colours of later text. At first it is white on black.
func SetColors(letters, background screen.Color) {
	C.set_colors(C.uint(letters), C.uint(background))
}

// Move sets where the next text starts. A place outside the screen becomes the nearest one inside.
func Move(column, row int) {
	C.move(C.int(column), C.int(row))
}

// Print draws text. It wraps at the right edge, and scrolls the whole picture at the bottom.
func Print(text string) {
	C.print(text)
}

// Writer prints what is written to it, as in fmt.Fprintf(text.Writer{}, "%d", score).
type Writer struct{}

func (Writer) Write(bytes []byte) (int, error) {
	Print(string(bytes))
	return len(bytes), nil
}
