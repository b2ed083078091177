// Tunes written as text, and turned into note numbers by the compiler.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace notation {

inline constexpr std::uint8_t rest = 0, hold = 1;

using Steps = std::span<const std::uint8_t>;

template <std::size_t size>
struct Text {
    consteval Text(const char (&literal)[size]) { std::string_view(literal).copy(characters, size); }

    char characters[size]{};
};

// Each step takes four characters: a note such as "C4" or "F#5", "-" to hold the
// note before, or "." for a rest.
template <Text text>
consteval auto operator""_tune()
{
    constexpr std::string_view source = text.characters;
    constexpr std::array semitones_above_c{9, 11, 0, 2, 4, 5, 7};

    std::array<std::uint8_t, (source.size() + 3) / 4> steps;
    for (std::size_t i = 0; i < steps.size(); i++) {
        std::string_view name = source.substr(4 * i, 4);
        if (name[0] == '.' || name[0] == '-') {
            steps[i] = name[0] == '.' ? rest : hold;
        } else {
            bool sharp = name[1] == '#';
            steps[i] = 12 * (name[1 + sharp] - '0' + 1) + semitones_above_c[name[0] - 'A'] + sharp;
        }
    }
    return steps;
}

} // namespace notation
