// The seven pieces.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

enum class Kind : std::uint8_t { I, O, T, S, Z, J, L };
inline constexpr int kind_count = 7;

// A place in the well: x counts from the left, and y from the top.
struct Spot {
    std::int16_t x = 0, y = 0;

    friend constexpr bool operator==(Spot, Spot) = default;
    friend constexpr Spot operator+(Spot a, Spot b) { return {std::int16_t(a.x + b.x), std::int16_t(a.y + b.y)}; }
};

using Shape = std::array<Spot, 4>;

// For each kind, its shape after 0 to 3 clockwise turns.
inline constexpr auto shapes = [] {
    struct Outline {
        std::int16_t box; // the side of the square in which it turns
        const char *rows[2];
    };
    constexpr Outline outlines[kind_count]{
        {4, {"....", "XXXX"}}, {2, {"XX", "XX"}},   {3, {".X.", "XXX"}}, {3, {".XX", "XX."}},
        {3, {"XX.", ".XX"}},   {3, {"X..", "XXX"}}, {3, {"..X", "XXX"}},
    };

    std::array<std::array<Shape, 4>, kind_count> table;
    for (int kind = 0; kind < kind_count; kind++) {
        const auto &[box, rows] = outlines[kind];
        Shape shape;
        auto next = shape.begin();
        for (std::int16_t y = 0; y < 2; y++)
            for (std::int16_t x = 0; x < box; x++)
                if (rows[y][x] == 'X')
                    *next++ = {x, y};
        for (Shape &turned : table[kind]) {
            turned = shape;
            for (Spot &spot : shape)
                spot = {std::int16_t(box - 1 - spot.y), spot.x};
        }
    }
    return table;
}();

struct Piece {
    Kind kind = Kind::I;
    std::uint8_t turns = 0;
    Spot corner{};

    friend constexpr bool operator==(const Piece &, const Piece &) = default;

    constexpr Shape spots() const
    {
        Shape shape = shapes[std::to_underlying(kind)][turns];
        for (Spot &spot : shape)
            spot = spot + corner;
        return shape;
    }

    constexpr Piece moved(Spot by) const { return {kind, turns, corner + by}; }
    constexpr Piece turned(int by) const { return {kind, std::uint8_t((turns + by) & 3), corner}; }
};
