#include "layout.h"

struct record sample = {1, &sample, -77};
const size_t record_size = sizeof sample;
