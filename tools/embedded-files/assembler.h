/* Learns from GNU as which files .incbin and .include read. Only an assembler knows, as macros may make the names. */
#pragma once

#include "bytes.h"
#include "words.h"

struct embedded {
    struct words names;
    bool is_unknown;
};

/* Whether C or assembly names either directive. If not, there is no need to ask. */
bool may_embed(const struct bytes *text);

/* From the rule that `as --MD` wrote. Its input is left out if it is `temporary`. */
struct embedded read_assembler_rule(const char *file, const char *temporary);

/* Has GCC assemble the input for nothing but that rule. `folder` is GCC's, with a slash at the end. */
struct embedded ask_assembler(const char *folder, const struct words *options, const char *language, const char *input);

/* Hides what the command says on stderr. */
bool succeeds(const struct words *command);

char *new_temporary_file(void);
