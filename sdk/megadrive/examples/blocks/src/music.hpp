// The background tune, on the YM2612.
#pragma once

namespace music {

void init();
void play_from_start();
void stop();
void resume();

// Call once a frame.
void advance();

} // namespace music
