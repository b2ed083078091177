#include "assembler.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "child.h"
#include "self.h"
#include "text.h"

/* C may have cut the word into several strings. */
static bool spells(const unsigned char *at, const unsigned char *end, const char *word)
{
    for (; *word; word++) {
        if (at == end || tolower(*at++) != *word)
            return false;
        if (word[1] && at < end && *at == '"') {
            while (at < end && (*at == '"' || isspace(*at)))
                at++;
        }
    }
    return at == end || !(isalnum(*at) || *at == '_');
}

bool may_embed(const struct bytes *text)
{
    for (size_t index = 0; index < text->size; index++) {
        const unsigned char *at = text->data + index, *end = text->data + text->size;
        if (spells(at, end, "incbin") || spells(at, end, ".include"))
            return true;
    }
    return false;
}

/* Takes a word from the assembler's rule, and undoes its quoting. NULL at the end. */
static const char *next_name(const char **rest)
{
    const char *at = *rest;
    while (*at && (strchr(" \r\n", *at) || (at[0] == '\\' && (at[1] == '\n' || at[1] == '\r'))))
        at++;
    struct bytes name = {0};
    for (; *at && !strchr(" \r\n", *at); at++) {
        at += (at[0] == '\\' && (at[1] == ' ' || at[1] == '\t')) || (at[0] == '$' && at[1] == '$');
        append(&name, at, 1);
    }
    *rest = at;
    return name.size ? text_of(name) : NULL;
}

struct embedded read_assembler_rule(const char *file, const char *temporary)
{
    struct embedded embedded = {0};
    const char *rest = text_of(read_file(file, 64));
    next_name(&rest);
    /* The assembler also lists what .file names, which is a source's name without its folder. */
    for (const char *name; (name = next_name(&rest));) {
        if (is_a_file(name) && strcmp(name, temporary))
            add_word(&embedded.names, name);
    }
    return embedded;
}

struct embedded ask_assembler(const char *folder, const struct words *options, const char *language, const char *input)
{
    const char *rule = new_temporary_file(), *object = new_temporary_file();
    struct words command = {0};
    add_word(&command, formatted("%s" TRIPLE "-gcc" PROGRAM_SUFFIX, folder));
    add_words(&command, options->list);
    ADD_WORDS(&command, "-Xassembler", "--MD", "-Xassembler", rule, "-c", "-x", language, input, "-o", object);
    struct embedded embedded = succeeds(&command) ? read_assembler_rule(rule, input) : (struct embedded){.is_unknown = true};
    remove(rule);
    remove(object);
    return embedded;
}

bool succeeds(const struct words *command)
{
    return run(command, &(struct bytes){0}) == 0;
}

char *new_temporary_file(void)
{
    return write_response_file(&(struct words){0});
}
