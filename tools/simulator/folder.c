#include "folder.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ending.h"

static bool stays_within(const char *name, size_t length)
{
    return strncmp(name, "..", length) == 0 ? length < 2 : system_is_name(name, length);
}

const char *path_within(char whole[LONGEST_OWN_PATH], const char *folder, const char *path)
{
    path += strspn(path, "/");
    for (const char *name = path; *name; name += strcspn(name, "/"), name += strspn(name, "/"))
        if (!stays_within(name, strcspn(name, "/")))
            return "";
    return snprintf(whole, LONGEST_OWN_PATH, "%s/%s", folder, *path ? path : ".") < LONGEST_OWN_PATH ? whole : "";
}

static void *required(void *memory)
{
    if (!memory)
        end_with_error("there is not enough memory");
    return memory;
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

struct listing *listing_open(const char *folder)
{
    DIR *own = opendir(folder);
    if (!own)
        return NULL;
    struct listing *listing = required(calloc(1, sizeof *listing));
    listing->folder = required(strdup(folder));
    for (const struct dirent *entry; (entry = readdir(own));) {
        listing->names = required(realloc(listing->names, (listing->count + 1) * sizeof *listing->names));
        listing->names[listing->count++] = required(strdup(entry->d_name));
    }
    closedir(own);
    qsort(listing->names, listing->count, sizeof *listing->names, by_name);
    return listing;
}

const char *listing_next(struct listing *listing)
{
    return listing->next < listing->count ? listing->names[listing->next++] : NULL;
}

int listing_describe(const struct listing *listing, const char *name, struct file_facts *facts)
{
    return system_describe(PATH_WITHIN(listing->folder, strcmp(name, "..") == 0 ? "." : name), facts);
}

void listing_close(struct listing *listing)
{
    while (listing->count > 0)
        free(listing->names[--listing->count]);
    free(listing->names);
    free(listing->folder);
    free(listing);
}
