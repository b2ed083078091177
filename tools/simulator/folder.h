/* A folder of the machine that stands for a console's device. */
#pragma once

#include "system.h"

#define LONGEST_OWN_PATH 4096

/* The machine's path for one within the folder. It names nothing if that leads outside. */
#define PATH_WITHIN(folder, path) path_within((char[LONGEST_OWN_PATH]){0}, folder, path)
const char *path_within(char whole[LONGEST_OWN_PATH], const char *folder, const char *path);

/* The names in a folder, with . and .., in the same order on every machine. */
struct listing {
    char *folder, **names;
    size_t count, next;
};

/* Gives NULL, and errno, if the folder cannot be read. */
struct listing *listing_open(const char *folder);
/* Gives NULL after the last. */
const char *listing_next(struct listing *listing);
int listing_describe(const struct listing *listing, const char *name, struct file_facts *facts);
void listing_close(struct listing *listing);
