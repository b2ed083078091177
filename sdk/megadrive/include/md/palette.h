/* Colours. There are 64: colour c of palette p has the index 16 * p + c.
   Colour 0 of each palette is transparent in tiles. */
#ifndef MD_PALETTE_H
#define MD_PALETTE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MD_PALETTE_COUNT 4
#define MD_PALETTE_SIZE 16
#define MD_COLOR_COUNT 64
#define MD_BLEND_STEPS 16

typedef uint16_t md_color;

/* Each component is 0 to 7. */
#define MD_RGB(red, green, blue) \
    ((md_color)(((red) & 7) << 1 | ((green) & 7) << 5 | ((blue) & 7) << 9))

void md_palette_set(uint8_t index, md_color color);
md_color md_palette_get(uint8_t index);

/* Colours that would land past the last index are left out. */
void md_palette_load(uint8_t first, const md_color *colors, uint16_t count);

/* Chooses the colour that shows where everything is transparent. */
void md_palette_set_backdrop(uint8_t index);

/* For fades: step 0 gives `from`, and MD_BLEND_STEPS or more gives `to`. */
md_color md_color_blend(md_color from, md_color to, uint8_t step);

#ifdef __cplusplus
}
#endif

#endif
