#include "game.hpp"

namespace {

constexpr std::array<std::uint8_t, 15> frames_per_row{50, 42, 35, 29, 24, 19, 15, 12, 9, 7, 5, 4, 3, 2, 1};
constexpr std::uint8_t soft_drop_frames = 2;
constexpr std::uint8_t waiting_frames = 6;

// A piece on the ground lands after this long. Moving it starts the time again,
// but only so often.
constexpr std::uint8_t landing_frames = 30;
constexpr std::uint8_t most_reprieves = 12;

constexpr std::array<std::uint16_t, 5> points_for_rows{0, 100, 300, 500, 800};
constexpr std::uint16_t lines_per_level = 10;
constexpr std::uint32_t highest_score = 9'999'999;
constexpr std::uint16_t most_lines = 9'999;
constexpr std::uint8_t highest_level = 99;

} // namespace

Game::Game(std::uint32_t seed, std::uint8_t first_level) : bag_(seed), next_(bag_.take()), level_(first_level) {}

Events Game::step(Commands commands)
{
    Events events;
    switch (phase_) {
    case Phase::waiting:
        if (++timer_ == waiting_frames)
            bring_piece(events);
        break;
    case Phase::falling:
        steer(commands, events);
        fall(commands, events);
        break;
    case Phase::clearing:
        if (++timer_ == clearing_frames) {
            well_.remove_full_rows();
            events.rows_removed = true;
            enter(Phase::waiting);
        }
        break;
    case Phase::over:
        break;
    }
    return events;
}

void Game::enter(Phase phase)
{
    phase_ = phase;
    timer_ = 0;
}

void Game::bring_piece(Events &events)
{
    Kind kind = std::exchange(next_, bag_.take());
    resting_frames_ = reprieves_ = 0;
    events.appeared = try_move({kind, 0, {std::int16_t(kind == Kind::O ? 4 : 3), 0}});
    events.ended = !events.appeared;
    enter(events.appeared ? Phase::falling : Phase::over);
}

void Game::steer(Commands commands, Events &events)
{
    events.turned = commands.turn != 0 && try_turn(commands.turn);
    events.shifted = commands.shift != 0 && try_move(piece_.moved({commands.shift, 0}));
    if ((events.turned || events.shifted) && resting_frames_ > 0 && reprieves_ < most_reprieves) {
        reprieves_++;
        resting_frames_ = 0;
    }
}

bool Game::try_move(const Piece &moved)
{
    if (!well_.has_room(moved))
        return false;
    piece_ = moved;
    landing_ = well_.dropped(moved);
    return true;
}

// A turn that does not fit may push the piece off a wall or the floor.
bool Game::try_turn(int direction)
{
    static constexpr Spot nudges[]{{0, 0}, {-1, 0}, {1, 0}, {0, -1}};
    static constexpr Spot long_nudges[]{{-2, 0}, {2, 0}, {0, -2}};

    auto fits = [&, turned = piece_.turned(direction)](Spot nudge) { return try_move(turned.moved(nudge)); };
    return std::ranges::any_of(nudges, fits) || (piece_.kind == Kind::I && std::ranges::any_of(long_nudges, fits));
}

void Game::fall(Commands commands, Events &events)
{
    if (commands.hard_drop) {
        add_score(2 * (landing_.corner.y - piece_.corner.y));
        piece_ = landing_;
        land(events);
    } else if (piece_ == landing_) {
        if (++resting_frames_ >= landing_frames)
            land(events);
    } else {
        std::uint8_t frames = frames_per_row[std::min<std::size_t>(level_, frames_per_row.size()) - 1];
        if (++timer_ >= (commands.soft_drop ? std::min(frames, soft_drop_frames) : frames)) {
            timer_ = 0;
            piece_ = piece_.moved({0, 1});
            add_score(commands.soft_drop);
        }
    }
}

void Game::land(Events &events)
{
    events.landed = true;
    if (!well_.place(piece_)) {
        events.ended = true;
        enter(Phase::over);
        return;
    }

    events.rows_filled = well_.count_full_rows();
    add_score(std::uint32_t(points_for_rows[events.rows_filled]) * level_);
    std::uint16_t before = std::exchange(lines_, std::min<std::uint16_t>(lines_ + events.rows_filled, most_lines));
    events.level_rose = lines_ / lines_per_level > before / lines_per_level && level_ < highest_level;
    level_ += events.level_rose;
    enter(events.rows_filled > 0 ? Phase::clearing : Phase::waiting);
}

void Game::add_score(std::uint32_t points)
{
    score_ = std::min(score_ + points, highest_score);
}
