// A line on standard output for each thing that happens, so that a person or a
// script can follow the game in an emulator.
#pragma once

#include "game.hpp"

#include <md.hpp>

namespace trace {

void screen(const char *name);
void buttons(const md::Pad &pad);
void play(const Game &game, const Events &events);

} // namespace trace
