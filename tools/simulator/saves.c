#define _GNU_SOURCE
#include "saves.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "ending.h"
#include "system.h"

static char *temporary;

static int remove_entry(const char *path, const struct stat *, int kind, struct FTW *)
{
    return kind == FTW_DP ? system_remove_folder(path) : system_remove_file(path);
}

static void remove_temporary(void)
{
    nftw(temporary, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *saves_folder(void)
{
    if (options.saves)
        return options.saves;
    if (!temporary) {
        if (!(temporary = system_make_temporary_folder()))
            end_with_error("cannot make a temporary folder for saves: %s\nhelp: set TMPDIR, or give --saves", strerror(errno));
        atexit(remove_temporary);
    }
    return temporary;
}
