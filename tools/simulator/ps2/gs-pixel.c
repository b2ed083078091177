/* A pixel's way into the frame buffer. */

#include "arithmetic.h"
#include "gs.h"

enum { KEEPS_BOTH, WRITES_COLOR, WRITES_DEPTH, WRITES_RGB };
#define ALPHA_BITS 0xFF000000u

static bool passes_alpha_test(uint64_t test, int alpha)
{
    int limit = bits_of(test, 4, 8);
    const bool outcomes[] = {false, true, alpha < limit, alpha <= limit, alpha == limit, alpha >= limit, alpha > limit, alpha != limit};
    return !(test & 1) || outcomes[bits_of(test, 1, 3)];
}

/* (A - B) * C + D */
static uint32_t blend(uint64_t rule, uint32_t new, uint32_t old)
{
    const uint32_t colors[] = {new, old, 0, 0};
    const int factors[] = {new >> 24, old >> 24, bits_of(rule, 32, 8), 0};
    uint32_t result = new & ALPHA_BITS;
    for (int i = 0; i < 3; i++) {
        int difference = channel_of(colors[rule & 3], i) - channel_of(colors[rule >> 2 & 3], i);
        int value = (difference * factors[rule >> 4 & 3] >> 7) + channel_of(colors[rule >> 6 & 3], i);
        result |= (gs_registers[COLCLAMP] & 1 ? MAX(0, MIN(value, 255)) : value & 255) << 8 * i;
    }
    return result;
}

void gs_put_pixel(unsigned context, bool blends, int x, int y, uint32_t depth, uint32_t color)
{
    uint64_t test = gs_registers[TEST_1 + context], frame = gs_registers[FRAME_1 + context], depths = gs_registers[ZBUF_1 + context];
    unsigned width = bits_of(frame, 16, 6), on_failure = bits_of(test, 12, 2), depth_test = bits_of(test, 17, 2);
    bool passes = passes_alpha_test(test, color >> 24), writes_depth = !bits_of(depths, 32, 1) && (passes || on_failure == WRITES_DEPTH);

    if (depth_test != 1 || writes_depth) {
        uint32_t *stored = gs_depth(BLOCKS_IN_A_PAGE * bits_of(depths, 0, 9), width, x, y), mask = bits_of(depths, 24, 4) ? 0xFFFFFF : ~0u;
        depth = MIN(depth, mask);
        const bool outcomes[] = {false, true, depth >= (*stored & mask), depth > (*stored & mask)};
        if (!outcomes[depth_test])
            return;
        if (writes_depth)
            *stored = (*stored & ~mask) | depth;
    }
    if (!passes && on_failure != WRITES_COLOR && on_failure != WRITES_RGB)
        return;
    uint32_t *pixel = gs_word(BLOCKS_IN_A_PAGE * bits_of(frame, 0, 9), width, x, y);
    bool lacks_alpha = bits_of(frame, 24, 6) == COLORS_24;
    if (blends && (!(gs_registers[PABE] & 1) || color >> 31))
        color = blend(gs_registers[ALPHA_1 + context], color, lacks_alpha ? (*pixel & ~ALPHA_BITS) | 1u << 31 : *pixel);
    uint32_t kept = frame >> 32 | (lacks_alpha || (!passes && on_failure == WRITES_RGB) ? ALPHA_BITS : 0);
    *pixel = (*pixel & kept) | ((color | gs_registers[FBA_1 + context] << 31) & ~kept);
}
