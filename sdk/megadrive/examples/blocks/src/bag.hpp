// The order of pieces: all seven, shuffled, again and again, so that none stays
// away for long.
#pragma once

#include "piece.hpp"

class Bag {
public:
    explicit Bag(std::uint32_t seed) : state_(seed) {}

    Kind take()
    {
        if (left_ == 0)
            left_ = kind_count;
        std::uint16_t chosen = random() % left_;
        std::swap(kinds_[chosen], kinds_[--left_]);
        return kinds_[left_];
    }

private:
    // Only the high bits of a linear congruential generator are any good.
    std::uint16_t random()
    {
        state_ = state_ * 1664525 + 1013904223;
        return state_ >> 16;
    }

    std::array<Kind, kind_count> kinds_{Kind::I, Kind::O, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L};
    std::uint16_t left_ = 0;
    std::uint32_t state_;
};
