/* The rule for make that a compiler writes with -MD, and that CMake and Ninja read too. */
#pragma once

#include "assembler.h"

struct rule {
    /* Without a file, the rule lies beside the output. */
    const char *output, *file;
    /* Quoted for make. */
    const char *targets;
    bool has_empty_rules;
    /* Nothing writes a rule for plain assembly. */
    bool is_unwritten;
};

/* From a command's -o and -M options. */
struct rule rule_asked_for(const struct words *command);

void add_to_rule(const struct rule *rule, const struct embedded *embedded);
