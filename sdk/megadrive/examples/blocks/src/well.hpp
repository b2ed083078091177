// The blocks that have landed.
#pragma once

#include "piece.hpp"

#include <algorithm>
#include <optional>

class Well {
public:
    static constexpr std::int16_t width = 10, height = 20;
    using Row = std::array<std::optional<Kind>, width>;

    const Row &operator[](std::int16_t y) const { return rows_[y]; }

    // The well is open above, so that a piece can turn as soon as it appears.
    bool is_free(Spot spot) const
    {
        return spot.x >= 0 && spot.x < width && spot.y < height && (spot.y < 0 || !rows_[spot.y][spot.x]);
    }

    bool has_room(const Piece &piece) const
    {
        return std::ranges::all_of(piece.spots(), [this](Spot spot) { return is_free(spot); });
    }

    // Where a piece would come to rest.
    Piece dropped(const Piece &piece) const
    {
        std::int16_t fall = 2 * height;
        for (Spot spot : piece.spots()) {
            std::int16_t y = spot.y + 1;
            while (is_free({spot.x, y}))
                y++;
            fall = std::min<std::int16_t>(fall, y - spot.y - 1);
        }
        return piece.moved({0, fall});
    }

    // Returns false if a part of the piece is left above the well.
    bool place(const Piece &piece)
    {
        bool inside = true;
        for (Spot spot : piece.spots()) {
            if (spot.y >= 0)
                rows_[spot.y][spot.x] = piece.kind;
            else
                inside = false;
        }
        return inside;
    }

    bool is_full(std::int16_t y) const { return std::ranges::all_of(rows_[y], &Row::value_type::has_value); }
    std::uint8_t count_full_rows() const
    {
        std::uint8_t count = 0;
        for (std::int16_t y = 0; y < height; y++)
            count += is_full(y);
        return count;
    }

    void remove_full_rows()
    {
        std::int16_t to = height - 1;
        for (std::int16_t from = to; from >= 0; from--)
            if (!is_full(from))
                rows_[to--] = rows_[from];
        while (to >= 0)
            rows_[to--] = {};
    }

private:
    std::array<Row, height> rows_{};
};
