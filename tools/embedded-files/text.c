#include "text.h"

#include <string.h>
#include <sys/stat.h>

void say(struct bytes *text, const char *words)
{
    append(text, words, strlen(words));
}

char *text_of(struct bytes bytes)
{
    append(&bytes, NULL, 1);
    return (char *)bytes.data;
}

bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

bool is_a_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

size_t place_of(const struct words *command, const char *word)
{
    for (size_t at = 1; at < command->count; at++) {
        if (!strcmp(command->list[at], word))
            return at;
    }
    return 0;
}

const char *take_value(const struct words *command, size_t *at, const char *option)
{
    const char *word = command->list[*at];
    if (!starts_with(word, option))
        return NULL;
    return word[strlen(option)] ? word + strlen(option) : command->list[++*at];
}

void add_words(struct words *command, const char *const *list)
{
    for (; list && *list; list++)
        add_word(command, *list);
}
