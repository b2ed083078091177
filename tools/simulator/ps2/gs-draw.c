/* Sprites and triangles. A pixel is drawn if its corner is inside, or on a top or a left edge. */
#include <math.h>
#include <string.h>

#include "arithmetic.h"
#include "gs.h"

enum { POINTS, LINES, LINE_STRIP, TRIANGLES, STRIP, FAN, SPRITES };
enum { SHADED = 0x008, TEXTURED = 0x010, FOGGED = 0x020, BLENDED = 0x040, SMOOTH_EDGES = 0x080, IN_TEXELS = 0x100 };
enum { MODULATE, DECAL };

/* What varies over a triangle. The first four are the colour's. */
enum { DEPTH = 4, S, T, Q, VALUES };

static struct vertex {
    /* In sixteenths of a pixel. */
    int x, y;
    double values[VALUES];
} vertices[3];
static unsigned count, attributes, context;

static double float_of(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static int sixteenths(const double values[VALUES], unsigned side)
{
    double at = attributes & IN_TEXELS ? values[S + side]
                                       : values[S + side] / values[Q] * (16 << bits_of(gs_registers[TEX0_1 + context], 26 + 4 * side, 4));
    /* The slack is for the rounding of values that are meant to be whole. */
    return fabs(at) < 1e9 ? floor(at + 1e-6) : 0;
}

static uint32_t color_of(const double values[VALUES])
{
    uint64_t tex0 = gs_registers[TEX0_1 + context];
    uint32_t texel = attributes & TEXTURED ? gs_sample(context, sixteenths(values, 0), sixteenths(values, 1)) : 0, color = 0;
    for (int i = 0; i < 4; i++) {
        unsigned channel = values[i] + 1e-6;
        if (attributes & TEXTURED && (i < 3 || bits_of(tex0, 34, 1)))
            channel = bits_of(tex0, 35, 2) == DECAL ? (unsigned)channel_of(texel, i) : MIN(channel * channel_of(texel, i) >> 7, 255);
        color |= channel << 8 * i;
    }
    return color;
}

/* The pixels from `first` to before `end` that the scissors leave. */
struct span { int first, end; };

static struct span span_of(unsigned side, int a, int b)
{
    uint64_t scissors = gs_registers[SCISSOR_1 + context] >> 32 * side;
    return (struct span){MAX((MIN(a, b) + 15) >> 4, (int)bits_of(scissors, 0, 11)), MIN((MAX(a, b) + 15) >> 4, (int)bits_of(scissors, 16, 11) + 1)};
}

static void draw_sprite(const struct vertex *a, const struct vertex *b)
{
    struct span columns = span_of(0, a->x, b->x), rows = span_of(1, a->y, b->y);
    struct vertex at = *b;
    uint32_t color = color_of(at.values);
    for (int y = rows.first; y < rows.end; y++) {
        at.values[T] = a->values[T] + (b->values[T] - a->values[T]) * (16 * y - a->y) / (b->y - a->y);
        for (int x = columns.first; x < columns.end; x++) {
            if (attributes & TEXTURED) {
                at.values[S] = a->values[S] + (b->values[S] - a->values[S]) * (16 * x - a->x) / (b->x - a->x);
                color = color_of(at.values);
            }
            gs_put_pixel(context, attributes & BLENDED, x, y, at.values[DEPTH], color);
        }
    }
}

/* Twice the area between an edge and a point, which is positive on the inside. */
static int64_t area_of(const struct vertex *from, const struct vertex *to, int x, int y)
{
    return (int64_t)(to->x - from->x) * (y - from->y) - (int64_t)(to->y - from->y) * (x - from->x);
}

static bool is_inside(const struct vertex *from, const struct vertex *to, int64_t area)
{
    return area > 0 || (area == 0 && (to->y < from->y || (to->y == from->y && to->x > from->x)));
}

static void draw_triangle(void)
{
    bool is_reversed = area_of(&vertices[0], &vertices[1], vertices[2].x, vertices[2].y) < 0;
    const struct vertex *a = &vertices[is_reversed], *b = &vertices[!is_reversed], *c = &vertices[2];
    struct span columns = span_of(0, MIN(a->x, MIN(b->x, c->x)), MAX(a->x, MAX(b->x, c->x)));
    struct span rows = span_of(1, MIN(a->y, MIN(b->y, c->y)), MAX(a->y, MAX(b->y, c->y)));
    double whole = area_of(a, b, c->x, c->y);
    for (int y = rows.first; y < rows.end && whole > 0; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            int64_t of_a = area_of(b, c, 16 * x, 16 * y), of_b = area_of(c, a, 16 * x, 16 * y), of_c = area_of(a, b, 16 * x, 16 * y);
            if (!is_inside(b, c, of_a) || !is_inside(c, a, of_b) || !is_inside(a, b, of_c))
                continue;
            struct vertex at = *c;
            double share_of_a = of_a / whole, share_of_b = of_b / whole;
            for (int i = attributes & SHADED ? 0 : DEPTH; i < VALUES; i++)
                at.values[i] += share_of_a * (a->values[i] - c->values[i]) + share_of_b * (b->values[i] - c->values[i]);
            gs_put_pixel(context, attributes & BLENDED, x, y, at.values[DEPTH], color_of(at.values));
        }
    }
}

static bool is_modelled(void)
{
    uint64_t test = gs_registers[TEST_1 + context], depths = gs_registers[ZBUF_1 + context];
    if (attributes & (FOGGED | SMOOTH_EDGES) || bits_of(test, 14, 1) || (attributes & TEXTURED && bits_of(gs_registers[TEX0_1 + context], 36, 1)))
        gs_pass_over("fog, smooth edges, highlights and the test of the old alpha");
    bool uses_depths = !bits_of(depths, 32, 1) || bits_of(test, 17, 2) > 1;
    if (bits_of(gs_registers[FRAME_1 + context], 24, 6) <= COLORS_24 && (!uses_depths || bits_of(depths, 24, 4) <= COLORS_24))
        return true;
    gs_pass_over("buffers of other than 32 and 24 bits");
    return false;
}

void gs_begin_primitive(void)
{
    count = 0;
}

void gs_add_vertex(uint32_t place, uint32_t depth, bool draws)
{
    unsigned kind = gs_registers[PRIM] & 7;
    if (kind < TRIANGLES || kind > SPRITES) {
        gs_pass_over("points and lines");
        return;
    }
    attributes = gs_registers[gs_registers[PRMODECONT] & 1 ? PRIM : PRMODE];
    context = bits_of(attributes, 9, 1);
    uint64_t offset = gs_registers[XYOFFSET_1 + context], color = gs_registers[RGBAQ], st = gs_registers[ST], uv = gs_registers[UV];
    vertices[count++] = (struct vertex){
        (int)bits_of(place, 0, 16) - (int)bits_of(offset, 0, 16), (int)bits_of(place, 16, 16) - (int)bits_of(offset, 32, 16),
        {channel_of(color, 0), channel_of(color, 1), channel_of(color, 2), channel_of(color, 3), depth,
         attributes & IN_TEXELS ? bits_of(uv, 0, 14) : float_of(st), attributes & IN_TEXELS ? bits_of(uv, 16, 14) : float_of(st >> 32),
         float_of(color >> 32)},
    };
    if (count < (kind == SPRITES ? 2 : 3))
        return;
    if (draws && is_modelled())
        kind == SPRITES ? draw_sprite(&vertices[0], &vertices[1]) : draw_triangle();
    if (kind == STRIP)
        vertices[0] = vertices[1];
    vertices[1] = vertices[2];
    count = kind == STRIP || kind == FAN ? 2 : 0;
}
