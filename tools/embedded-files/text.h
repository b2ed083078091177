/* Texts, and the words of commands. */
#pragma once

#include "bytes.h"
#include "words.h"

void say(struct bytes *text, const char *words);
char *text_of(struct bytes bytes);
bool starts_with(const char *text, const char *start);
bool is_a_file(const char *path);

/* Zero if the command lacks the word. */
size_t place_of(const struct words *command, const char *word);

/* The option's value if the word at this place is that option, or else NULL. It steps over a value that stands alone. */
const char *take_value(const struct words *command, size_t *at, const char *option);

/* The list ends with a null. */
void add_words(struct words *command, const char *const *list);
#define ADD_WORDS(command, ...) add_words(command, (const char *[]){__VA_ARGS__, NULL})
