// The rules. They know nothing of the console: commands go in, events come out.
#pragma once

#include "bag.hpp"
#include "well.hpp"

// What the player asks for in one frame.
struct Commands {
    std::int8_t shift = 0; // -1 left, 1 right
    std::int8_t turn = 0;  // -1 anticlockwise, 1 clockwise
    bool soft_drop = false;
    bool hard_drop = false;
};

// What happened in one frame.
struct Events {
    bool appeared = false;
    bool shifted = false;
    bool turned = false;
    bool landed = false;
    std::uint8_t rows_filled = 0;
    bool rows_removed = false;
    bool level_rose = false;
    bool ended = false;
};

class Game {
public:
    enum class Phase : std::uint8_t { waiting, falling, clearing, over };

    static constexpr std::uint8_t clearing_frames = 24;
    static constexpr std::uint8_t highest_first_level = 9;

    Game(std::uint32_t seed, std::uint8_t first_level);

    // Plays one frame.
    Events step(Commands commands);

    Phase phase() const { return phase_; }
    std::uint8_t frames_in_phase() const { return timer_; }
    const Well &well() const { return well_; }
    const Piece &piece() const { return piece_; }
    const Piece &landing() const { return landing_; }
    Kind next() const { return next_; }
    std::uint32_t score() const { return score_; }
    std::uint16_t lines() const { return lines_; }
    std::uint8_t level() const { return level_; }

private:
    void enter(Phase phase);
    void bring_piece(Events &events);
    void steer(Commands commands, Events &events);
    bool try_move(const Piece &moved);
    bool try_turn(int direction);
    void fall(Commands commands, Events &events);
    void land(Events &events);
    void add_score(std::uint32_t points);

    Well well_;
    Bag bag_;
    Kind next_;
    Piece piece_, landing_;
    Phase phase_ = Phase::waiting;
    std::uint8_t timer_ = 0;
    std::uint8_t resting_frames_ = 0;
    std::uint8_t reprieves_ = 0;
    std::uint8_t level_;
    std::uint16_t lines_ = 0;
    std::uint32_t score_ = 0;
};
