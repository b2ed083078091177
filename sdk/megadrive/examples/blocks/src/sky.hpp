// The town at dusk that drifts by on plane B.
#pragma once

#include <cstdint>

namespace sky {

void draw();

// Starts a fade to the colours of a level.
void set_level(std::uint8_t level);

// Call once in each vertical blank.
void animate();

} // namespace sky
