/* The commands that Clang's driver would run. They spell out what its many options come to. */
#pragma once

#include "words.h"

struct jobs {
    struct words *list;
    size_t count;
};

/* None if the driver refuses the command. */
struct jobs jobs_of(const struct words *command);
