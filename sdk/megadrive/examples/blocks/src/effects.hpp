// Sound effects, on the PSG.
#pragma once

#include "game.hpp"

namespace effects {

void play_for(const Events &events);
void play_menu_beep();

// Call once a frame.
void advance();

} // namespace effects
