#include "rule.h"

#include <stdio.h>
#include <string.h>

#include "text.h"

/* No such file exists, so what depends on it is never up to date. */
#define ALWAYS "embedded-files-are-not-tracked"

static const char *quoted(const char *name)
{
    struct bytes text = {0};
    for (const char *at = name; *at; at++) {
        bool follows_a_drive = at == name + 1 && (at[1] == '/' || at[1] == '\\');
        if (strchr(" \t#", *at) || (*at == ':' && !follows_a_drive))
            say(&text, "\\");
        append(&text, at, 1);
        if (*at == '$')
            say(&text, "$");
    }
    return text_of(text);
}

struct rule rule_asked_for(const struct words *command)
{
    struct rule rule = {.targets = ""};
    for (size_t at = 1; at < command->count; at++) {
        const char *value;
        if (!strcmp(command->list[at], "-MP"))
            rule.has_empty_rules = true;
        else if ((value = take_value(command, &at, "-MF")))
            rule.file = value;
        else if ((value = take_value(command, &at, "-MT")))
            rule.targets = formatted("%s%s ", rule.targets, value);
        else if ((value = take_value(command, &at, "-MQ")))
            rule.targets = formatted("%s%s ", rule.targets, quoted(value));
        else if ((value = take_value(command, &at, "-o")))
            rule.output = value;
    }
    return rule;
}

static const char *file_of(const struct rule *rule)
{
    const char *suffix = strrchr(file_name(rule->output), '.');
    int stem = suffix ? (int)(suffix - rule->output) : (int)strlen(rule->output);
    return rule->file ?: formatted("%.*s.d", stem, rule->output);
}

/* The first rule ends at the first line that no backslash continues. */
static size_t end_of_the_rule(const char *text)
{
    size_t at = 0;
    while (text[at] && text[at] != '\r' && text[at] != '\n')
        at += text[at] != '\\' ? 1 : text[at + 1] == '\r' && text[at + 2] ? 3 : text[at + 1] ? 2 : 1;
    return at;
}

static bool lists(const char *text, const char *word)
{
    const char *spaced = formatted(" %s", word);
    for (const char *at = text; (at = strstr(at, spaced)); at++) {
        if (strchr(" \r\n", at[strlen(spaced)]))
            return true;
    }
    return false;
}

void add_to_rule(const struct rule *rule, const struct embedded *embedded)
{
    const char *file = file_of(rule);
    if (!is_a_file(rule->is_unwritten ? rule->output : file) || !strcmp(file, "-"))
        return;
    const char *old = rule->is_unwritten ? formatted("%s:\n", *rule->targets ? rule->targets : quoted(rule->output))
                                         : text_of(read_file(file, 64));
    bool is_untracked = embedded->is_unknown;
    if (is_untracked)
        fprintf(stderr, "warning: cannot tell which files %s embeds, so every build compiles it\n"
                        "help: compile from a file, with assembly that GNU as accepts and files that it can find\n", rule->output);

    struct bytes names = {0}, empty_rules = {0};
    for (size_t index = 0; index < embedded->names.count; index++) {
        const char *name = embedded->names.list[index], *word = quoted(name);
        if (lists(old, word))
            continue;
        if (strpbrk(name, ";|=")) {
            fprintf(stderr, "warning: make cannot depend on %s, so every build compiles %s\n"
                            "help: rename it without ; | and =\n", name, rule->output);
            is_untracked = true;
            continue;
        }
        say(&names, formatted(" \\\n %s", word));
        say(&empty_rules, rule->has_empty_rules ? formatted("%s:\n", word) : "");
    }
    if (is_untracked && !lists(old, ALWAYS)) {
        say(&names, " \\\n " ALWAYS);
        say(&empty_rules, ALWAYS ":\n");
    }
    if (names.size || rule->is_unwritten) {
        size_t end = end_of_the_rule(old);
        struct bytes rules = {0};
        say(&rules, formatted("%.*s%s%s%s", (int)end, old, text_of(names), old + end, text_of(empty_rules)));
        write_file(file, &rules);
    }
}
