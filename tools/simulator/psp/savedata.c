/* The firmware's utility for save data, in the modes that ask the player nothing. Its files are not encrypted. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ending.h"
#include "folder.h"
#include "psp.h"
#include "saves.h"
#include "system.h"

#define CYCLES_TO_START (200000ull * CYCLES_IN_A_MICROSECOND)
#define WRONG_STATUS ((int32_t)0x80110001)
#define WRONG_SIZE ((int32_t)0x80110004)

enum { LOAD, SAVE };
enum { ABSENT, STARTING, RUNNING, DONE, ENDING };
enum { FIRST_OF_LOADING = 0x80110300, FIRST_OF_SAVING = 0x80110380, NO_ACCESS = 5, NO_DATA = 7, BAD_REQUEST, NO_FILE };

struct request {
    uint32_t own_size, settings[6], result, reserved[4], mode, binding, overwrites;
    char game[16], slot[20];
    uint32_t slots;
    char file[16];
    uint32_t bytes, room, size;
};

static int status;
static uint32_t address;
static uint64_t start;

static bool is_name(const char *text, size_t longest)
{
    return strnlen(text, longest + 1) <= longest && !strpbrk(text, "/\\:") && *text != '.';
}

/* An earlier save lasts until the new one is whole. */
static uint32_t save(const struct request *request, const char *folder, void *bytes)
{
    const char *partial = PATH_WITHIN(folder, ".partial");
    cpu_read(request->bytes, bytes, request->size);
    int file = system_open(partial, O_WRONLY | O_CREAT | O_TRUNC);
    bool is_written = write(file, bytes, request->size) == (ssize_t)request->size;
    if (close(file) == 0 && is_written && system_replace(partial, PATH_WITHIN(folder, request->file)) == 0)
        return 0;
    system_remove_file(partial);
    return NO_ACCESS;
}

static uint32_t load(const struct request *request, const char *folder, void *bytes)
{
    int file = system_open(PATH_WITHIN(folder, request->file), O_RDONLY);
    if (file < 0)
        return errno == ENOENT ? NO_FILE : NO_ACCESS;
    ssize_t size = read(file, bytes, request->room);
    close(file);
    if (size < 0)
        return NO_ACCESS;
    cpu_write(request->bytes, bytes, size);
    memory_set_word(address + offsetof(struct request, size), size);
    return 0;
}

static uint32_t serve(const struct request *request)
{
    if (!*request->game || !*request->file || !is_name(request->game, 12) || !is_name(request->slot, 19) || !is_name(request->file, 12) ||
        request->room > LARGER_USER_END - USER_START || (request->mode == SAVE && request->size > request->room))
        return BAD_REQUEST;
    char name[sizeof request->game + sizeof request->slot];
    sprintf(name, "%s%s", request->game, request->slot);
    const char *folder = PATH_WITHIN(saves_folder(), name);
    if (request->mode == SAVE)
        system_make_folder(folder);
    if (access(folder, F_OK) != 0)
        return request->mode == LOAD && errno == ENOENT ? NO_DATA : NO_ACCESS;
    void *bytes = malloc(request->room);
    uint32_t error = (request->mode == SAVE ? save : load)(request, folder, bytes);
    free(bytes);
    return error;
}

static int64_t begin(const uint32_t *arguments)
{
    if (status != ABSENT)
        return WRONG_STATUS;
    uint32_t size = memory_word(arguments[0]);
    if (size != 1480 && size != 1500 && size != 1536)
        return WRONG_SIZE;
    address = arguments[0];
    start = cpu_cycles + CYCLES_TO_START;
    status = STARTING;
    return 0;
}

static int64_t report(const uint32_t *)
{
    int reported = status = status == STARTING && cpu_cycles >= start ? RUNNING : status;
    status = status == ENDING ? ABSENT : status;
    return reported;
}

static int64_t update(const uint32_t *)
{
    struct request request;
    if (status != RUNNING)
        return WRONG_STATUS;
    cpu_read(address, &request, sizeof request);
    if (request.mode > SAVE)
        end_not_modelled("the mode %u of save data", request.mode);
    uint32_t error = serve(&request), first = request.mode == SAVE ? FIRST_OF_SAVING : FIRST_OF_LOADING;
    memory_set_word(address + offsetof(struct request, result), error ? first + error : 0);
    status = DONE;
    return 0;
}

static int64_t end(const uint32_t *)
{
    if (status != DONE)
        return WRONG_STATUS;
    status = ENDING;
    return 0;
}

const struct service save_services[] = {{0x50C4CD57, begin}, {0x8874DBE0, report}, {0xD4B95FFB, update}, {0x9790B33C, end}, {0}};
