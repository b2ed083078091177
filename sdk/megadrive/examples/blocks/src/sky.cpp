#include "sky.hpp"

#include "art.hpp"

#include <algorithm>

namespace sky {
namespace {

using md::rgb;

// Colours 1 to 8 run from the top of the sky to the horizon.
constexpr int gradient_colors = 8;
constexpr std::uint8_t star = 9, wall = 10, dark_window = 11, lit_window = 12;
using Theme = std::array<md::Color, lit_window>;

constexpr std::array<Theme, 4> themes{{
    {rgb(0, 0, 1), rgb(1, 0, 2), rgb(2, 0, 3), rgb(3, 1, 3), rgb(4, 1, 3), rgb(5, 2, 3), rgb(6, 3, 2), rgb(7, 5, 2),
     rgb(6, 6, 7), rgb(0, 0, 0), rgb(1, 1, 2), rgb(7, 6, 2)},
    {rgb(0, 0, 1), rgb(0, 0, 2), rgb(0, 1, 3), rgb(0, 2, 4), rgb(1, 3, 5), rgb(2, 4, 6), rgb(3, 5, 6), rgb(5, 6, 7),
     rgb(7, 7, 7), rgb(0, 0, 1), rgb(0, 1, 2), rgb(7, 7, 4)},
    {rgb(0, 0, 0), rgb(0, 1, 1), rgb(0, 1, 2), rgb(0, 2, 2), rgb(0, 3, 3), rgb(1, 4, 3), rgb(3, 5, 3), rgb(5, 6, 3),
     rgb(5, 7, 6), rgb(0, 0, 0), rgb(0, 1, 1), rgb(6, 7, 4)},
    {rgb(1, 0, 0), rgb(2, 0, 1), rgb(3, 0, 1), rgb(4, 0, 1), rgb(5, 1, 1), rgb(6, 2, 0), rgb(7, 4, 0), rgb(7, 6, 1),
     rgb(7, 6, 5), rgb(0, 0, 0), rgb(2, 0, 1), rgb(7, 5, 1)},
}};

constexpr std::int16_t columns = 64, rows = MD_SCREEN_ROWS;
constexpr std::int16_t star_rows = 14, first_town_row = 19, horizon_row = 25;

// Dithering hides the steps between so few colours.
constexpr int gradient_color(int x, int line)
{
    constexpr int thresholds[2][2]{{0, 2}, {3, 1}};
    int quarters = line * (gradient_colors - 1) * 4 / (horizon_row * 8);
    return std::min(1 + (quarters + thresholds[line % 2][x % 2]) / 4, gradient_colors);
}

enum : std::uint16_t {
    gradient_tiles = 0,
    star_tiles = gradient_tiles + rows,
    wall_tiles = star_tiles + star_rows, // one for each way to light two windows
    tile_count = wall_tiles + 4
};

constexpr auto tiles = [] {
    std::array<md::Tile, tile_count> all{};
    for (int row = 0; row < rows; row++)
        all[gradient_tiles + row] = md::make_tile([=](int x, int y) { return gradient_color(x, 8 * row + y); });
    for (int row = 0; row < star_rows; row++)
        all[star_tiles + row] = md::make_tile([=](int x, int y) {
            return x == row * 3 % 8 && y == row * 5 % 8 ? star : gradient_color(x, 8 * row + y);
        });
    for (int lights = 0; lights < 4; lights++)
        all[wall_tiles + lights] = md::make_tile([=](int x, int y) {
            bool is_window = (x % 4 == 1 || x % 4 == 2) && y >= 3 && y <= 5;
            return !is_window ? wall : lights >> x / 4 & 1 ? lit_window : dark_window;
        });
    return all;
}();

constexpr auto map = [] {
    auto random = [state = std::uint32_t(7)](int limit) mutable {
        state = state * 22695477 + 1;
        return int((state >> 16) % limit);
    };
    std::array<md::Cell, columns * rows> cells{};
    for (int x = 0, roof = 0, width_left = 0; x < columns; x++, width_left--) {
        if (width_left == 0) {
            width_left = 2 + random(3);
            roof = first_town_row + random(rows - first_town_row - 1);
        }
        for (int y = 0; y < rows; y++)
            cells[y * columns + x] = y >= roof                         ? wall_tiles + (random(4) & random(4))
                                     : y < star_rows && random(12) == 0 ? star_tiles + y
                                                                        : gradient_tiles + y;
    }
    return cells;
}();

constexpr std::uint8_t frames_per_fade_step = 4;
constexpr std::uint8_t fade_frames = frames_per_fade_step * MD_BLEND_STEPS;

Theme shown, fade_from;
const Theme *fade_to = &themes[0];
std::uint8_t fade_frame;

void fade()
{
    if (fade_frame == fade_frames)
        return;
    // A few colours a frame, since blending them all would outlast the blank.
    for (std::size_t i = fade_frame % frames_per_fade_step; i < shown.size(); i += frames_per_fade_step)
        shown[i] = md::palette::blend(fade_from[i], (*fade_to)[i], fade_frame / frames_per_fade_step + 1);
    if (++fade_frame % frames_per_fade_step == 0)
        md::palette::load(md::palette::index(art::sky_palette, 1), shown);
}

void drift()
{
    // Steps of two pixels keep the dither in the sky from flickering.
    auto position = [](int slowness) { return std::int16_t(md::frame_count() >> slowness << 1); };
    std::array<std::int16_t, rows> positions;
    std::ranges::fill(std::span(positions).first(first_town_row), position(5));
    std::ranges::fill(std::span(positions).subspan(first_town_row), position(3));
    md::scroll::set_rows(md::Plane::b, 0, positions);
}

} // namespace

void draw()
{
    md::tiles::load(art::first_sky_tile, tiles);
    md::plane::draw(md::Plane::b, {0, 0}, columns, map, md::cell(art::first_sky_tile, {.palette = art::sky_palette}));
}

void set_level(std::uint8_t level)
{
    fade_from = shown;
    fade_to = &themes[(level - 1u) % themes.size()];
    fade_frame = 0;
}

void animate()
{
    fade();
    drift();
}

} // namespace sky
