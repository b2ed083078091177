#include "effects.hpp"

#include "notation.hpp"

#include <md.hpp>

namespace effects {
namespace {

using namespace notation;

struct Effect {
    Steps steps;
    std::uint8_t frames_per_step;
    std::uint8_t volume;
};

template <auto steps>
constexpr Effect effect(std::uint8_t frames_per_step, std::uint8_t volume)
{
    return {steps, frames_per_step, volume};
}

constexpr Effect shift = effect<"A5"_tune>(2, 9);
constexpr Effect turn = effect<"D5  A5  D6"_tune>(2, 10);
constexpr Effect beep = effect<"A5  D6"_tune>(4, 12);
constexpr Effect some_rows = effect<"D5  F5  A5  D6  -"_tune>(4, 13);
constexpr Effect four_rows = effect<"D5  A5  F5  D6  A5  F6  D6  A6  -   -"_tune>(4, 14);
constexpr Effect new_level = effect<"F5  A5  C6  F6  .   C6  F6  -   -"_tune>(6, 14);
constexpr Effect game_over = effect<"A4  G#4 G4  F4  E4  C#4 D4  -   D3  -   -"_tune>(10, 13);

// Plays one effect at a time on a channel, each note dying away.
class Player {
public:
    constexpr explicit Player(std::uint8_t channel) : channel_(channel) {}

    void start(const Effect &effect)
    {
        left_ = effect;
        countdown_ = 1;
    }

    void advance()
    {
        if (countdown_ == 0)
            return;
        if (--countdown_ == 0)
            take_step();
        else if (volume_ > 0 && countdown_ % 2 == 0)
            volume_--;
        md::psg::set_volume(channel_, volume_);
    }

private:
    void take_step()
    {
        std::uint8_t note = rest;
        if (!left_.steps.empty()) {
            note = left_.steps.front();
            left_.steps = left_.steps.subspan(1);
            countdown_ = left_.frames_per_step;
        }
        if (note == rest) {
            volume_ = 0;
        } else if (note != hold) {
            md::psg::set_pitch(channel_, md::note(note));
            volume_ = left_.volume;
        }
    }

    Effect left_{};
    std::uint8_t channel_, countdown_ = 0, volume_ = 0;
};

constinit Player clicks{0}, jingles{1};
std::uint8_t thud_volume;

} // namespace

void play_for(const Events &events)
{
    if (events.turned)
        clicks.start(turn);
    else if (events.shifted)
        clicks.start(shift);

    if (events.landed) {
        md::psg::set_noise(md::psg::Noise::white, md::psg::NoiseRate::low);
        thud_volume = 13;
    }

    if (events.ended)
        jingles.start(game_over);
    else if (events.level_rose)
        jingles.start(new_level);
    else if (events.rows_filled > 0)
        jingles.start(events.rows_filled == 4 ? four_rows : some_rows);
}

void play_menu_beep()
{
    clicks.start(beep);
}

void advance()
{
    clicks.advance();
    jingles.advance();
    if (thud_volume > 0)
        md::psg::set_volume(MD_PSG_NOISE_CHANNEL, --thud_volume);
}

} // namespace effects
