/* Rectangles in a frame buffer. The including file gives the SDK's prefix through `sdk` and `SDK`. */

static int clamp(int64_t value, int end)
{
    return value < 0 ? 0 : value > end ? end : value;
}

void sdk(screen_fill)(int x, int y, int width, int height, sdk(color) color)
{
    int left = clamp(x, SDK(SCREEN_WIDTH)), right = clamp((int64_t)x + width, SDK(SCREEN_WIDTH));
    for (int row = clamp(y, SDK(SCREEN_HEIGHT)); row < clamp((int64_t)y + height, SDK(SCREEN_HEIGHT)); row++)
        for (int column = left; column < right; column++)
            sdk(screen)[row][column] = color;
}

void sdk(screen_clear)(sdk(color) color)
{
    sdk(screen_fill)(0, 0, SDK(SCREEN_WIDTH), SDK(SCREEN_HEIGHT), color);
}
