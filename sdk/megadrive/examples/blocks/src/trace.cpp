#include "trace.hpp"

#include <cstdio>

namespace trace {
namespace {

// Pieces move often, and printf would take much of a frame each time.
void print_piece(std::string_view verb, const Piece &piece)
{
    char line[48];
    char *end = line + verb.copy(line, verb.size());
    auto append = [&end](char separator, std::int16_t number) {
        *end++ = separator;
        if (number < 0)
            *end++ = '-';
        std::uint16_t size = number < 0 ? -number : number;
        if (size >= 10)
            *end++ = char('0' + size / 10);
        *end++ = char('0' + size % 10);
    };
    for (Spot spot : piece.spots()) {
        append(' ', spot.x);
        append(',', spot.y);
    }
    *end = '\0';
    std::puts(line);
}

} // namespace

void screen(const char *name)
{
    std::puts(name);
}

void buttons(const md::Pad &pad)
{
    if (pad.pressed(md::Button::any))
        std::puts("press");
    else if (pad.released(md::Button::any))
        std::puts("release");
}

void play(const Game &game, const Events &events)
{
    if (events.appeared)
        print_piece("appear", game.piece());
    if (events.shifted || events.turned)
        print_piece("move", game.piece());
    if (events.landed)
        print_piece("land", game.piece());
    if (events.rows_filled > 0)
        std::printf("clear %d lines %d level %d score %lu\n", events.rows_filled, game.lines(), game.level(), game.score());
}

} // namespace trace
