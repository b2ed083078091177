#include "music.hpp"

#include "notation.hpp"

#include <md.hpp>

namespace music {
namespace {

using namespace notation;

constexpr auto melody = "D5  -   F5  A5  -   G5  F5  E5  " "F5  -   D5  -   A#4 -   .   D5  "
                        "C5  -   F5  A5  -   C6  A5  F5  " "G5  -   -   E5  C5  -   .   .   "
                        "D5  -   F5  A5  -   D6  C6  A5  " "A#5 -   A5  G5  -   F5  D5  F5  "
                        "G5  -   A#5 G5  E5  -   C#5 E5  " "D5  -   -   -   .   .   A4  C5  "_tune;

constexpr auto chimes = ".   A4  .   F4  .   A4  .   F4  " ".   A#4 .   F4  .   A#4 .   F4  "
                        ".   A4  .   F4  .   A4  .   C5  " ".   G4  .   E4  .   G4  .   E4  "
                        ".   A4  .   F4  .   A4  .   F4  " ".   A#4 .   G4  .   A#4 .   G4  "
                        ".   A#4 .   G4  .   A4  .   E4  " ".   A4  .   F4  .   D4  .   .   "_tune;

constexpr auto bass =   "D2  .   D3  D2  .   D2  A2  C3  " "A#1 .   A#2 A#1 .   A#1 F2  A#2 "
                        "F2  .   F3  F2  .   F2  C3  F2  " "C2  .   C3  C2  .   C2  G2  E2  "
                        "D2  .   D3  D2  .   D2  A2  F2  " "G2  .   G3  G2  .   G2  D2  G2  "
                        "E2  .   E3  E2  A1  .   A2  C#2 " "D2  .   D3  D2  .   A1  D2  .   "_tune;

static_assert(chimes.size() == melody.size() && bass.size() == melody.size());

constexpr md::ym::Operator struck(std::uint8_t multiple, std::uint8_t attenuation, std::uint8_t decay, std::uint8_t detune = 0)
{
    md::ym::Operator op{};
    op.multiple = multiple;
    op.detune = detune;
    op.attenuation = attenuation;
    op.attack_rate = 31;
    op.decay_rate = decay;
    op.sustain_level = 3;
    op.sustain_rate = decay / 2;
    op.release_rate = 7;
    return op;
}

// Two pairs of operators, in each of which the first colours the second.
constexpr md::ym::Voice two_pairs(std::uint8_t feedback, std::array<md::ym::Operator, 4> ops)
{
    return {.algorithm = 4, .feedback = feedback, .tremolo_depth = 0, .vibrato_depth = 0,
            .operators = {ops[0], ops[1], ops[2], ops[3]}};
}

struct Part {
    Steps steps;
    md::ym::Voice voice;
};

constexpr std::array<Part, 3> parts{{
    {melody, two_pairs(4, {struck(2, 34, 8, 3), struck(1, 18, 8, 3), struck(1, 30, 6, 7), struck(1, 18, 8, 7)})},
    {chimes, two_pairs(0, {struck(7, 48, 16), struck(1, 26, 13), struck(3, 42, 14, 2), struck(2, 32, 14, 2)})},
    {bass, two_pairs(5, {struck(1, 24, 12), struck(1, 12, 8), struck(3, 34, 15), struck(1, 18, 10)})},
}};

// A step lasts a fifth of a second at either frame rate.
std::uint8_t frames_per_step;
std::uint8_t countdown;
std::uint16_t step;
bool playing;

} // namespace

void init()
{
    frames_per_step = md::vdp::is_pal() ? 10 : 12;
    md::ym::init();
    for (std::uint8_t channel = 0; channel < parts.size(); channel++)
        md::ym::set_voice(channel, parts[channel].voice);
}

void play_from_start()
{
    step = 0;
    countdown = 1;
    resume();
}

void stop()
{
    playing = false;
    for (std::uint8_t channel = 0; channel < parts.size(); channel++)
        md::ym::key_off(channel);
}

void resume()
{
    playing = true;
}

void advance()
{
    if (!playing || --countdown > 0)
        return;
    countdown = frames_per_step;

    for (std::uint8_t channel = 0; channel < parts.size(); channel++) {
        std::uint8_t note = parts[channel].steps[step];
        if (note == rest) {
            md::ym::key_off(channel);
        } else if (note != hold) {
            md::ym::set_pitch(channel, md::note(note));
            md::ym::key_on(channel);
        }
    }
    step = (step + 1u) % melody.size();
}

} // namespace music
