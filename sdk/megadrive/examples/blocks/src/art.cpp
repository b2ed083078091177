#include "art.hpp"

namespace art {
namespace {

using md::rgb;

constexpr std::uint8_t paper = 13, shadow = 14, ink = 15;

// A kind has three shades, so one palette holds four kinds.
constexpr int shades = 3, kinds_in_palette = 4;

constexpr md::Color paper_color = rgb(0, 0, 1), shadow_color = rgb(1, 1, 2);

constexpr std::array<md::Color, MD_COLOR_COUNT> colors{
    // Stone, then the border.
    0,
    rgb(5, 5, 6), rgb(3, 3, 4), rgb(2, 2, 3),
    rgb(6, 6, 7), rgb(3, 3, 6), rgb(1, 1, 3),
    0, 0, 0, 0, 0, 0,
    paper_color, shadow_color, rgb(7, 7, 7),
    // I, O, T and S.
    0,
    rgb(5, 7, 7), rgb(0, 6, 7), rgb(0, 3, 5),
    rgb(7, 7, 5), rgb(7, 6, 0), rgb(5, 3, 0),
    rgb(7, 5, 7), rgb(5, 2, 7), rgb(3, 1, 4),
    rgb(5, 7, 4), rgb(1, 6, 1), rgb(0, 3, 1),
    paper_color, shadow_color, rgb(3, 7, 7),
    // Z, J and L.
    0,
    rgb(7, 4, 4), rgb(7, 1, 1), rgb(4, 0, 1),
    rgb(4, 5, 7), rgb(1, 3, 7), rgb(0, 1, 4),
    rgb(7, 6, 3), rgb(7, 4, 0), rgb(4, 2, 0),
    0, 0, 0,
    paper_color, shadow_color, rgb(4, 4, 6),
    // The sky sets its own.
    0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    paper_color, shadow_color, rgb(7, 6, 1),
};

constexpr md::Tile block_drawing = md::tile("11111112"
                                            "11222223"
                                            "12222223"
                                            "12222223"
                                            "12222223"
                                            "12222223"
                                            "12222233"
                                            "23333333");

constexpr md::Tile outline_drawing = md::tile("........"
                                              ".333333."
                                              ".3....3."
                                              ".3....3."
                                              ".3....3."
                                              ".3....3."
                                              ".333333."
                                              "........");

// The same drawing in the shades of another kind.
constexpr md::Tile shaded(const md::Tile &drawing, int slot)
{
    return md::make_tile([&](int x, int y) {
        int shade = drawing.rows[y] >> 4 * (7 - x) & 15;
        return shade == 0 ? 0 : shade + shades * slot;
    });
}

// The border by distance from the inside of a panel.
constexpr int border_color(int distance)
{
    constexpr int bands[]{paper, paper, 6, 5, 4, 6};
    return distance < 6 ? bands[distance] : 0;
}

enum : std::uint16_t {
    block_tiles = 1,
    outline_tiles = block_tiles + kinds_in_palette,
    flash_tile = outline_tiles + kinds_in_palette,
    grid_tile,
    paper_tile,
    top_tile,
    left_tile,
    corner_tile,
    tile_count
};
static_assert(tile_count <= first_sky_tile);

constexpr auto tiles = [] {
    std::array<md::Tile, tile_count> all{};
    for (int slot = 0; slot < kinds_in_palette; slot++) {
        all[block_tiles + slot] = shaded(block_drawing, slot);
        all[outline_tiles + slot] = shaded(outline_drawing, slot);
    }
    all[flash_tile] = md::make_tile([](int, int) { return ink; });
    all[grid_tile] = md::make_tile([](int x, int y) { return x == 7 && y == 7 ? shadow : paper; });
    all[paper_tile] = md::make_tile([](int, int) { return paper; });
    all[top_tile] = md::make_tile([](int, int y) { return border_color(7 - y); });
    all[left_tile] = md::make_tile([](int x, int) { return border_color(7 - x); });
    all[corner_tile] = md::make_tile([](int x, int y) {
        int distance = 0;
        while (distance * (distance + 1) < (7 - x) * (7 - x) + (7 - y) * (7 - y))
            distance++;
        return border_color(distance);
    });
    return all;
}();

md::Cell cell_for(Kind kind, std::uint16_t first_tile)
{
    std::uint8_t number = std::to_underlying(kind);
    return md::cell(first_tile + number % kinds_in_palette, {.palette = std::uint8_t(1 + number / kinds_in_palette)});
}

} // namespace

void load()
{
    md::palette::load(0, colors);
    md::tiles::load(0, tiles);
    md::text::load_font(ink, shadow, paper);
}

md::Cell block(Kind kind) { return cell_for(kind, block_tiles); }
md::Cell outline(Kind kind) { return cell_for(kind, outline_tiles); }
md::Cell flash() { return md::cell(flash_tile); }
md::Cell stone() { return md::cell(block_tiles); }
md::Cell grid() { return md::cell(grid_tile); }

void draw_panel(md::Plane plane, md::Point at, md::Size size)
{
    md::plane::fill(plane, at, size, md::cell(paper_tile));
    for (bool far : {false, true}) {
        std::int16_t x = far ? at.x + size.width : at.x - 1;
        std::int16_t y = far ? at.y + size.height : at.y - 1;
        md::plane::fill(plane, {at.x, y}, {size.width, 1}, md::cell(top_tile, {.flip_y = far}));
        md::plane::fill(plane, {x, at.y}, {1, size.height}, md::cell(left_tile, {.flip_x = far}));
        md::plane::set(plane, {std::int16_t(at.x - 1), y}, md::cell(corner_tile, {.flip_y = far}));
        md::plane::set(plane, {std::int16_t(at.x + size.width), y}, md::cell(corner_tile, {.flip_x = true, .flip_y = far}));
    }
}

} // namespace art
