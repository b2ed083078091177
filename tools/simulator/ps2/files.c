/* The ROM's FILEIO, with ps2link's host: as the program's folder. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "arithmetic.h"
#include "ending.h"
#include "folder.h"
#include "iop.h"
#include "system.h"

enum { OPEN, CLOSE, READ, WRITE, SEEK, REMOVE = 6, MAKE_FOLDER, REMOVE_FOLDER, OPEN_FOLDER, CLOSE_FOLDER, READ_FOLDER, ADD_DRIVER = 15, REMOVE_DRIVER };
enum { READS = 1, WRITES = 2, APPENDS = 0x100, CREATES = 0x200, TRUNCATES = 0x400 };
/* A driver's words, and its functions. */
enum { DRIVER_NAME, DRIVER_FUNCTIONS = 4 };
enum { DRIVER_START, DRIVER_END, DRIVER_OPEN = 3, DRIVER_CLOSE, DRIVER_READ, DRIVER_SEEK = 7 };

/* The first two are the terminal's. */
#define FIRST_HANDLE 2
#define HANDLES 16
#define LONGEST_PATH 256
#define VERSION_SIZE 16

static const char *root;
static uint32_t added_driver;
static uint8_t bytes[IOP_RAM_SIZE];

static struct handle {
    bool is_version;
    /* Within the version. */
    int64_t place;
    struct listing *folder;
    /* The machine's, plus 1. */
    int file;
} handles[HANDLES];

void files_set_root(const char *folder)
{
    root = folder;
}

/* An absolute path would be the machine's own. */
#define OWN_PATH(name) (*(name) == '/' ? "" : PATH_WITHIN(root, name))

/* As ps2link, it gives no reason. */
static int32_t result_of(int64_t result)
{
    return result < 0 || result > INT32_MAX ? -1 : result;
}

static const char *after_device(const char *path, const char *device)
{
    size_t length = strlen(device);
    if (strncmp(path, device, length) != 0)
        return NULL;
    path += length + strspn(path + length, "0123456789");
    return *path == ':' ? path + 1 : NULL;
}

static int32_t free_handle(void)
{
    for (int32_t i = FIRST_HANDLE; i < HANDLES; i++)
        if (!handles[i].file && !handles[i].folder && !handles[i].is_version)
            return i;
    return -EMFILE;
}

static int32_t open_file(const char *path, uint32_t flags)
{
    int32_t number = free_handle();
    const char *name = after_device(path, "host");
    if (number < 0)
        return number;
    if (strcmp(path, "rom0:ROMVER") == 0) {
        handles[number].is_version = true;
        return number;
    }
    if (!name)
        return after_device(path, "rom") ? -ENOENT : -ENODEV;
    int own = (flags & WRITES ? flags & READS ? O_RDWR : O_WRONLY : O_RDONLY) | (flags & APPENDS ? O_APPEND : 0);
    handles[number].file = 1 + system_open(OWN_PATH(name), own | (flags & CREATES ? O_CREAT : 0) | (flags & TRUNCATES ? O_TRUNC : 0));
    return handles[number].file ? number : -1;
}

static int32_t open_folder(const char *name)
{
    int32_t number = free_handle();
    return number < 0 || (handles[number].folder = listing_open(name)) ? number : -1;
}

static int32_t use_name(uint32_t function, const char *path)
{
    const char *name = after_device(path, "host");
    if (!name)
        return -ENODEV;
    name = OWN_PATH(name);
    if (function == OPEN_FOLDER)
        return open_folder(name);
    if (function != MAKE_FOLDER) {
        int result = function == REMOVE ? system_remove_file(name) : system_remove_folder(name);
        /* After a file, the ROM's server runs on into the next call. */
        if (function != REMOVE)
            return result;
    }
    return system_make_folder(name);
}

static int32_t close_handle(struct handle *handle)
{
    struct handle old = *handle;
    *handle = (struct handle){0};
    if (old.folder)
        listing_close(old.folder);
    return old.file ? close(old.file - 1) : 0;
}

static int32_t read_bytes(struct handle *handle, size_t size)
{
    size = MIN(size, sizeof bytes);
    if (!handle->is_version)
        return result_of(read(handle->file - 1, bytes, size));
    const char *version = options.is_pal ? "0160EC20010704\n" : "0160AC20010704\n";
    size = MIN(size, (size_t)(VERSION_SIZE - handle->place));
    memcpy(bytes, version + handle->place, size);
    handle->place += size;
    return size;
}

static int32_t seek(struct handle *handle, int32_t offset, uint32_t origin)
{
    if (!handle->is_version)
        return result_of(lseek(handle->file - 1, offset, origin));
    int64_t place = offset + (origin == SEEK_END ? VERSION_SIZE : origin == SEEK_CUR ? handle->place : 0);
    return origin > SEEK_END || place < 0 || place > VERSION_SIZE ? -1 : (handle->place = place);
}

static int32_t read_folder(struct listing *folder, uint32_t place)
{
    struct { uint32_t facts[10]; char name[256]; uint32_t of_the_driver; } entry = {0};
    const char *name = listing_next(folder);
    if (!name)
        return 0;
    snprintf(entry.name, sizeof entry.name, "%s", name);
    sif_write(place, &entry, sizeof entry);
    return 1;
}

static int32_t use_handle(struct call *call)
{
    const uint32_t *words = call->request;
    struct handle *handle = &handles[words[0] % HANDLES];
    bool of_folders = call->function == CLOSE_FOLDER || call->function == READ_FOLDER;
    if (words[0] >= HANDLES || (of_folders ? !handle->folder : !handle->file && !handle->is_version))
        return -EBADF;
    switch (call->function) {
    case READ: {
        int32_t count = read_bytes(handle, words[2]);
        sif_write_read_bytes(words[1], bytes, MAX(count, 0), words[3], 16);
        return count;
    }
    case WRITE: {
        if (words[3] != 0)
            end_not_modelled("a write to a file from a misaligned address");
        const void *fetched = sif_fetch(call, words[1], words[2]);
        return fetched ? result_of(write(handle->file - 1, fetched, words[2])) : 0;
    }
    case SEEK: return seek(handle, words[1], words[2]);
    case READ_FOLDER: return read_folder(handle->folder, words[1]);
    default: return close_handle(handle);
    }
}

static int32_t call_driver(unsigned function, uint32_t a, uint32_t b, uint32_t c)
{
    return iop_run(iop_words(iop_words(added_driver, 5)[DRIVER_FUNCTIONS], function + 1)[function], a, b, c);
}

static const char *driver_name(void)
{
    return added_driver ? iop_memory(iop_words(added_driver, 1)[DRIVER_NAME], LONGEST_PATH) : "";
}

/* As the loader does it. An open file has its driver in its third word. */
static int32_t read_from_driver(void)
{
    uint32_t file = iop_allocate(16);
    iop_words(file, 4)[2] = added_driver;
    int32_t size = MIN(call_driver(DRIVER_OPEN, file, 0, READS), 0) ?: call_driver(DRIVER_SEEK, file, 0, SEEK_END);
    uint32_t copy = size > 0 ? iop_allocate(size) : 0;
    if (copy && call_driver(DRIVER_SEEK, file, 0, SEEK_SET) == 0 && call_driver(DRIVER_READ, file, copy, size) == size)
        memcpy(bytes, iop_memory(copy, size), size);
    else
        size = -EIO;
    call_driver(DRIVER_CLOSE, file, 0, 0);
    iop_free(copy);
    iop_free(file);
    return size;
}

int32_t files_read_whole(const char *path, const uint8_t **result)
{
    *result = bytes;
    if (added_driver && after_device(path, driver_name()))
        return read_from_driver();
    int32_t number = open_file(path, READS), size = number < 0 ? number : read_bytes(&handles[number], sizeof bytes);
    if (number >= 0)
        close_handle(&handles[number]);
    return size;
}

static int32_t use_file_system(struct call *call)
{
    char path[LONGEST_PATH + 1] = "";
    memcpy(path, call->request + (call->function == OPEN), LONGEST_PATH);
    switch (call->function) {
    case OPEN: return open_file(path, call->request[0]);
    case CLOSE ... SEEK:
    case CLOSE_FOLDER:
    case READ_FOLDER: return use_handle(call);
    case REMOVE ... OPEN_FOLDER: return use_name(call->function, path);
    case ADD_DRIVER:
        if (added_driver)
            end_not_modelled("a second driver of files");
        added_driver = call->request[0];
        return call_driver(DRIVER_START, added_driver, 0, 0);
    case REMOVE_DRIVER:
        if (!added_driver || strcmp(path, driver_name()) != 0)
            return -1;
        call_driver(DRIVER_END, added_driver, 0, 0);
        return added_driver = 0;
    default: end_not_modelled("the call %u of the I/O processor's files", call->function);
    }
}

void serve_files(struct call *call)
{
    call->result[0] = use_file_system(call);
}
