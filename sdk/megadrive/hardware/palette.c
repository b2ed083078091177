/* Colours in CRAM. */
#include <md/palette.h>

#include "vdp_ports.h"

void md_palette_set(uint8_t index, md_color color)
{
    md_palette_load(index, &color, 1);
}

md_color md_palette_get(uint8_t index)
{
    md_color color = 0;
    md_vdp_read(MD_CRAM, 2 * index, &color, count_within(index, 1, MD_COLOR_COUNT));
    return color;
}

void md_palette_load(uint8_t first, const md_color *colors, uint16_t count)
{
    md_vdp_write(MD_CRAM, 2 * first, colors, count_within(first, count, MD_COLOR_COUNT));
}

void md_palette_set_backdrop(uint8_t index)
{
    md_vdp_set_register(VDP_BACKDROP, index % MD_COLOR_COUNT);
}

md_color md_color_blend(md_color from, md_color to, uint8_t step)
{
    uint16_t weight = at_most(step, MD_BLEND_STEPS);
    uint16_t rest = MD_BLEND_STEPS - weight;
    md_color color = 0;
    for (uint8_t shift = 1; shift <= 9; shift += 4) {
        uint16_t sum = (from >> shift & 7) * rest + (to >> shift & 7) * weight;
        color |= (uint16_t)(sum + MD_BLEND_STEPS / 2) / MD_BLEND_STEPS << shift;
    }
    return color;
}
