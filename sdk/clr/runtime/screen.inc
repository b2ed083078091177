/* The screen of either console. SDK and CONSTANT give the names that its SDK has. */

static SDK(color) sdk_color(uint32_t color) { return CONSTANT(RGB)(color & 0xFF, color >> 8 & 0xFF, color >> 16 & 0xFF); }

bool clr_open_screen(uint16_t *width, uint16_t *height)
{
    SDK(screen_init)();
    *width = CONSTANT(SCREEN_WIDTH);
    *height = CONSTANT(SCREEN_HEIGHT);
    return true;
}

void clr_fill(const int32_t area[4], uint32_t color) { SDK(screen_fill)(area[0], area[1], area[2], area[3], sdk_color(color)); }

void clr_print(int32_t column, int32_t row, uint32_t color, const char *text)
{
    SDK(text_set_colors)(sdk_color(color), CONSTANT(TRANSPARENT));
    SDK(text_move)(column, row);
    SDK(text_print)(text);
}

void clr_present(void) { SDK(screen_present)(); }
