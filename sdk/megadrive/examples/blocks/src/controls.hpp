// Turns the pad into commands.
#pragma once

#include "game.hpp"

#include <md.hpp>

class Controls {
public:
    Commands read(const md::Pad &pad)
    {
        using enum md::Button;
        return {
            .shift = repeated(pad.held(right) - pad.held(left)),
            .turn = std::int8_t(pad.pressed(a | c) - pad.pressed(b)),
            .soft_drop = pad.held(down),
            .hard_drop = pad.pressed(up),
        };
    }

private:
    static constexpr std::uint8_t first_delay = 14, later_delay = 3;

    // A held direction acts once, waits, and then repeats.
    std::int8_t repeated(std::int8_t direction)
    {
        if (direction != std::exchange(direction_, direction))
            countdown_ = first_delay;
        else if (--countdown_ == 0)
            countdown_ = later_delay;
        else
            return 0;
        return direction;
    }

    std::int8_t direction_ = 0;
    std::uint8_t countdown_ = first_delay;
};
