
#include "arithmetic.h"
#include "gs.h"

enum { REPEAT, CLAMP, REGION_CLAMP, REGION_REPEAT };

static uint32_t palette[256];

void gs_load_palette(uint64_t tex0)
{
    if (bits_of(tex0, 20, 6) != INDICES_8 || bits_of(tex0, 61, 3) == 0)
        return;
    if (bits_of(tex0, 51, 10) != 0)
        gs_pass_over("palettes other than 16 by 16 colours of 32 bits");
    for (unsigned i = 0; i < 256; i++)
        palette[i] = *gs_word(bits_of(tex0, 37, 14), 1, (i & 7) | (i >> 1 & 8), (i >> 3 & 1) | (i >> 4 & 14));
}

static int wrap(unsigned context, unsigned side, int at)
{
    uint64_t rules = gs_registers[CLAMP_1 + context];
    int last = (1 << bits_of(gs_registers[TEX0_1 + context], 26 + 4 * side, 4)) - 1;
    int least = bits_of(rules, 4 + 20 * side, 10), most = bits_of(rules, 14 + 20 * side, 10);
    switch (bits_of(rules, 2 * side, 2)) {
    case REPEAT: return at & last;
    case CLAMP: return MAX(0, MIN(at, last));
    case REGION_CLAMP: return MAX(least, MIN(at, most));
    default: return (at & least) | most;
    }
}

static uint32_t texel(unsigned context, int u, int v)
{
    uint64_t tex0 = gs_registers[TEX0_1 + context];
    unsigned block = bits_of(tex0, 0, 14), width = bits_of(tex0, 14, 6), x = wrap(context, 0, u), y = wrap(context, 1, v);
    switch (bits_of(tex0, 20, 6)) {
    case COLORS_32: return *gs_word(block, width, x, y);
    case INDICES_8: return palette[*gs_byte(block, width, x, y)];
    default: gs_pass_over("textures of other than 32 and 8 bits"); return 0;
    }
}

uint32_t gs_sample(unsigned context, int u, int v)
{
    uint64_t filters = gs_registers[TEX1_1 + context];
    if (bits_of(filters, 5, 1) != bits_of(filters, 6, 3))
        gs_pass_over("mipmaps, and a filter that changes with the size");
    if (!bits_of(filters, 5, 1))
        return texel(context, u >> 4, v >> 4);
    u -= 8;
    v -= 8;
    int sums[4] = {0};
    for (int corner = 0; corner < 4; corner++) {
        uint32_t color = texel(context, (u >> 4) + corner % 2, (v >> 4) + corner / 2);
        int weight = (corner % 2 ? u & 15 : 16 - (u & 15)) * (corner / 2 ? v & 15 : 16 - (v & 15));
        for (int i = 0; i < 4; i++)
            sums[i] += weight * channel_of(color, i);
    }
    return sums[0] >> 8 | sums[1] >> 8 << 8 | sums[2] >> 8 << 16 | (uint32_t)sums[3] >> 8 << 24;
}
