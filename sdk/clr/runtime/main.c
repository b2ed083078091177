/* The start of a program that clr-link has made. */
#include <stdio.h>
#include <string.h>

#include "system.h"

struct file {
    const char *bytes;
    size_t size;
};

/* clr-link writes these. */
extern const struct file clr_files[];
extern const size_t clr_file_count, clr_compiles;

int clr_run(const struct file *files, size_t file_count, bool compiles, char **words, int word_count);

void clr_write(bool is_error, const char *bytes, size_t size)
{
    if (is_error)
        fflush(stdout);
    fwrite(bytes, 1, size, is_error ? stderr : stdout);
    if (memchr(bytes, '\n', size))
        fflush(stdout);
}

int main(int count, char **words) { return clr_run(clr_files, clr_file_count, clr_compiles, words, count); }
