/* The ROM's XMCSERV. The card in the first port is the folder of saves, and the second port is empty. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "arithmetic.h"
#include "ending.h"
#include "folder.h"
#include "iop.h"
#include "saves.h"
#include "system.h"

enum { INSPECT = 1, OPEN, CLOSE, SEEK, READ, WRITE, LIST = 0x0D, CHANGE, DELETE, BEGIN = 0xFE };
enum { IS_NEW = -1, FULL = -3, NO_ENTRY = -4, DENIED = -5, NOT_EMPTY = -6, NO_HANDLE = -7, NO_CARD = -11 };
enum { WRITABLE = 0x02, IS_FILE = 0x10, IS_FOLDER = 0x20, NEW_FOLDER = 0x40, CREATES = 0x200, USUAL_ATTRIBUTES = 0x8405 };
enum { CHANGES_TIME = 0x02, CHANGES_ATTRIBUTES = 0x04, CHANGES_NAME = 0x10 };

#define HANDLES 3
#define CLUSTER_SIZE 1024
#define CLUSTERS 8000
#define PS2_CARD 2
#define JAPAN (9 * 60 * 60)

struct date { uint8_t unused, second, minute, hour, day, month; uint16_t year; };
struct entry { struct date created, changed; uint32_t size; uint16_t attributes, reserved[5]; char name[32]; };
struct by_handle { uint32_t handle, port, slot, size, offset, origin, bytes, more; };
struct by_name { uint32_t port, slot, flags, most, entries; char name[1024]; };

/* The machine's, plus 1. */
static int files[HANDLES];
static bool is_known;
static int64_t used_halves;

static struct listing *listing;
static char pattern[1024];
static bool lists_the_root;

#define OWN_PATH(name) PATH_WITHIN(saves_folder(), name)

static int32_t result_of(int result)
{
    return result >= 0 ? result : errno == ENOTEMPTY ? NOT_EMPTY : errno == EACCES ? DENIED : errno == ENOSPC ? FULL : NO_ENTRY;
}

static int64_t clusters_for(int64_t size)
{
    return howmany(size, CLUSTER_SIZE);
}

/* An entry takes half a cluster, and a folder has two of its own. */
static int count_entry(const char *path, const struct stat *, int, struct FTW *)
{
    struct file_facts facts = {0};
    system_describe(path, &facts);
    used_halves += 1 + 2 * (facts.is_folder ? 1 : clusters_for(facts.size));
    return 0;
}

static int32_t free_clusters(void)
{
    used_halves = 0;
    nftw(saves_folder(), count_entry, 16, FTW_PHYS);
    return MAX(CLUSTERS - (used_halves + 1) / 2, 0);
}

/* Creating a file empties one that exists. */
static int32_t open_file(const char *path, uint32_t flags)
{
    struct file_facts facts;
    bool exists = system_describe(path, &facts) == 0;
    int32_t handle = 0;
    while (files[handle])
        if (++handle == HANDLES)
            return NO_HANDLE;
    if (!exists && flags & (NEW_FOLDER | CREATES) && free_clusters() < 2)
        return FULL;
    if (flags & NEW_FOLDER)
        return result_of(system_make_folder(path));
    if (exists && flags & (WRITABLE | CREATES) && !facts.is_writable)
        return DENIED;
    files[handle] = 1 + system_open(path, flags & CREATES ? O_RDWR | O_CREAT | O_TRUNC : flags & WRITABLE ? O_RDWR : O_RDONLY);
    return result_of(files[handle] ? handle : -1);
}

static void begin_listing(char *name)
{
    if (listing)
        listing_close(listing);
    char *slash = strrchr(name, '/');
    strcpy(pattern, slash ? slash + 1 : *name ? name : ".");
    lists_the_root = !slash;
    *(slash ?: name) = '\0';
    listing = listing_open(OWN_PATH(name));
}

/* Only * and ? are special. */
static bool matches_the_pattern(const char *name)
{
    const char *rest = pattern, *after_star = NULL, *retry = NULL;
    while (*name) {
        if (*rest == '*')
            after_star = ++rest, retry = name;
        else if (*rest == '?' || *rest == *name)
            rest++, name++;
        else if (after_star)
            rest = after_star, name = ++retry;
        else
            return false;
    }
    return rest[strspn(rest, "*")] == '\0';
}

static int32_t list(const struct by_name *request, char *name)
{
    if (request->flags == 0)
        begin_listing(name);
    if (!listing)
        return NO_ENTRY;
    uint32_t count = 0;
    for (const char *next; count < request->most && (next = listing_next(listing));) {
        struct file_facts facts;
        /* The root has no entries for itself and its parent. */
        bool is_absent = lists_the_root && (!strcmp(next, ".") || !strcmp(next, ".."));
        if (is_absent || !matches_the_pattern(next) || listing_describe(listing, next, &facts) != 0)
            continue;
        const struct tm *time = gmtime(&(time_t){facts.changed + JAPAN}) ?: &(struct tm){0};
        struct date date = {0, time->tm_sec, time->tm_min, time->tm_hour, time->tm_mday, time->tm_mon + 1, time->tm_year + 1900};
        struct entry entry = {date, date, facts.is_folder ? 0 : facts.size, .attributes = USUAL_ATTRIBUTES};
        entry.attributes |= (facts.is_folder ? IS_FOLDER : IS_FILE) | (facts.is_writable ? WRITABLE : 0);
        memcpy(entry.name, next, strnlen(next, sizeof entry.name));
        sif_write(request->entries + count++ * sizeof entry, &entry, sizeof entry);
    }
    return count;
}

static int32_t change(const char *name, uint32_t what, const struct entry *entry)
{
    const char *path = OWN_PATH(name), *slash = strrchr(name, '/');
    if (access(path, F_OK) != 0)
        return NO_ENTRY;
    if (what & CHANGES_ATTRIBUTES && system_set_writable(path, entry->attributes & WRITABLE))
        return DENIED;
    struct date date = entry->changed;
    time_t time = system_time_of(&(struct tm){date.second, date.minute, date.hour, date.day, date.month - 1, .tm_year = date.year - 1900}) - JAPAN;
    if (what & CHANGES_TIME && system_set_times(path, &time, &time))
        return DENIED;
    if (!(what & CHANGES_NAME))
        return 0;
    char new_name[LONGEST_OWN_PATH];
    snprintf(new_name, sizeof new_name, "%.*s%.31s", slash ? (int)(slash + 1 - name) : 0, name, entry->name);
    const char *renamed = OWN_PATH(new_name);
    return access(renamed, F_OK) == 0 ? NO_ENTRY : result_of(rename(path, renamed));
}

static int32_t use_name(struct call *call)
{
    struct by_name request = *(struct by_name *)call->request;
    request.name[sizeof request.name - 1] = '\0';
    char *name = request.name + (*request.name == '/');
    const struct entry *entry;
    switch (call->function) {
    case OPEN: return open_file(OWN_PATH(name), request.flags);
    case LIST: return list(&request, name);
    case CHANGE: return (entry = sif_fetch(call, request.entries, sizeof *entry)) ? change(name, request.flags, entry) : 0;
    default: return system_remove_file(OWN_PATH(name)) == 0 ? 0 : result_of(system_remove_folder(OWN_PATH(name)));
    }
}

static int32_t write_file(int file, const void *bytes, uint32_t size)
{
    struct stat facts;
    fstat(file, &facts);
    if (clusters_for(lseek(file, 0, SEEK_CUR) + size) - clusters_for(facts.st_size) > free_clusters())
        return FULL;
    return result_of(write(file, bytes, size));
}

static int32_t use_handle(struct call *call)
{
    static uint8_t bytes[CLUSTERS * CLUSTER_SIZE];
    const struct by_handle *request = (struct by_handle *)call->request;
    if (request->handle >= HANDLES || !files[request->handle])
        return DENIED;
    int file = files[request->handle] - 1;
    switch (call->function) {
    case CLOSE: files[request->handle] = 0; return result_of(close(file));
    case SEEK: return result_of(lseek(file, (int32_t)request->offset, request->origin));
    case READ: {
        int32_t count = result_of(read(file, bytes, MIN(request->size, sizeof bytes)));
        sif_write_read_bytes(request->bytes, bytes, MAX(count, 0), request->more, 64);
        return count;
    }
    default: {
        if (request->origin != 0)
            end_not_modelled("a write to a card from a misaligned address");
        const void *fetched = sif_fetch(call, request->bytes, request->size);
        return fetched ? write_file(file, fetched, request->size) : 0;
    }
    }
}

static int32_t use_card(struct call *call)
{
    uint32_t function = call->function;
    if (function >= CLOSE && function <= WRITE)
        return use_handle(call);
    if (function != INSPECT && function != OPEN && (function < LIST || function > DELETE))
        end_not_modelled("the call %u of the memory cards' server", function);
    const struct by_handle *request = (struct by_handle *)call->request;
    if ((function == INSPECT ? request->port : call->request[0]) != 0)
        return NO_CARD;
    if (!is_known) {
        is_known = true;
        return IS_NEW;
    }
    if (function != INSPECT)
        return use_name(call);
    sif_write(request->more, (uint32_t[48]){PS2_CARD, free_clusters(), [36] = true}, 48 * sizeof(uint32_t));
    return 0;
}

void serve_cards(struct call *call)
{
    /* The versions of the two modules follow. */
    if (call->function == BEGIN)
        memcpy(call->result, (int32_t[]){0, 0x208, 0x209}, 3 * sizeof(int32_t));
    else
        call->result[0] = use_card(call);
}
