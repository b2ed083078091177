// Package screen draws in a frame buffer, and shows it without tearing.
//
// A program that imports it starts with a black screen. Use it from one goroutine at a time.
package screen

/*
#include "../sdk.h"

enum { width = CONSTANT(SCREEN_WIDTH), height = CONSTANT(SCREEN_HEIGHT), alpha = CONSTANT(RGB)(0, 0, 0) >> 24 };

static void start(void) { SDK(screen_init)(); }
static void *pixels(void) { return SDK(screen); }
static void fill(int x, int y, int width, int height, unsigned color) { SDK(screen_fill)(x, y, width, height, color); }
static void present(void) { SDK(screen_present)(); }
*/
import "C"

// The size in pixels. On the PlayStation 2, a pixel is twice as tall as it is wide.
const (
	Width  = C.width
	Height = C.height
)

// A Color is a pixel as the console stores it.
type Color uint32

// RGB returns an opaque colour.
func RGB(red, green, blue uint8) Color {
	return C.alpha<<24 | Color(blue)<<16 | Color(green)<<8 | Color(red)
}

// Pixels is the frame buffer, row by row from the top.
var Pixels = (*[Height][Width]Color)(C.pixels())

func init() {
	C.start()
}

// Fill draws a rectangle. What lies outside the screen is left out.
func Fill(x, y, width, height int, color Color) {
	C.fill(C.int(x), C.int(y), C.int(width), C.int(height), C.uint(color))
}

// Clear gives every pixel one colour.
func Clear(color Color) {
	Fill(0, 0, Width, Height, color)
}

// Present shows Pixels from the next vertical blank on, and returns then. Other goroutines run meanwhile.
func Present() {
	C.present()
}
