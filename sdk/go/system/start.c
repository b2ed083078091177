/* Lays out what Linux gives a new program: its arguments, its environment, and the auxiliary vector. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "system.h"

enum { AT_PAGE_SIZE = 6, AT_RANDOM = 25 };

#define TEMPORARY "TMPDIR=/"
#define LONGEST_PATH 512

/* A console has no entropy. Without a seed, the runtime would start a device to look for one. */
static const void *seed(void)
{
    static uint32_t words[4];
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    words[0] = now.tv_sec;
    words[1] = now.tv_nsec;
#ifdef __ps2__
    __asm__ volatile("mfc0 %0, $9" : "=r"(words[2]));
#endif
    return words;
}

const void **__go_start(int count, char **arguments, thread_entry *entry)
{
    prepare_threads(entry);

    static char temporary[sizeof TEMPORARY + LONGEST_PATH] = TEMPORARY;
    getcwd(temporary + strlen(TEMPORARY), LONGEST_PATH);
    /* An empty zone is UTC, for which Go reads no file. Of two variables with one name, the first counts. */
    const void *const rest[] = {"TZ=", temporary, NULL, (void *)AT_PAGE_SIZE, (void *)4096, (void *)AT_RANDOM, seed(), NULL};

    size_t variables = 0;
    while (environ[variables])
        variables++;
    const void **start = malloc((count + 1 + variables) * sizeof *start + sizeof rest);
    if (!start)
        abort();
    memcpy(mempcpy(mempcpy(start, arguments, (count + 1) * sizeof *start), environ, variables * sizeof *start), rest, sizeof rest);
    return start;
}
