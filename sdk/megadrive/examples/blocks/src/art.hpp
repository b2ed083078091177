// The tiles and colours of blocks, panels and text.
#pragma once

#include "piece.hpp"

#include <md.hpp>

namespace art {

// The sky has colours 1 to 12 of this palette, and tiles from this one on.
inline constexpr std::uint8_t sky_palette = 3;
inline constexpr std::uint16_t first_sky_tile = 32;

// Text is drawn in the same three colours of each palette.
inline constexpr md::Style white{.palette = 0}, cyan{.palette = 1}, grey{.palette = 2}, gold{.palette = 3};

void load();

md::Cell block(Kind kind);
md::Cell outline(Kind kind);
md::Cell flash();
md::Cell stone();
md::Cell grid();

// An empty panel with a border round it; `at` and `size` are those of the inside.
void draw_panel(md::Plane plane, md::Point at, md::Size size);

} // namespace art
