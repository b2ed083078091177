/* The firmware's files are those in and under the program's folder. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "ending.h"
#include "folder.h"
#include "psp.h"
#include "system.h"

#define MOST_FILES 64
#define LONGEST_PATH 1024
#define BAD_FILE OF_KERNEL(0x323)
#define TOO_MANY_FILES OF_KERNEL(0x320)
#define NO_DEVICE OF_KERNEL(0x321)

enum { READ = 1, WRITE = 2, APPEND = 0x100, CREATE = 0x200, TRUNCATE = 0x400, EXCLUSIVE = 0x800 };
enum { MODE_FOLDER = 0x1000, MODE_FILE = 0x2000 };
enum { CHANGES_MODE = 0x01, CHANGES_READ = 0x10, CHANGES_CHANGED = 0x20 };
enum { MOVE = 0x02415830 };

struct date { uint16_t year, month, day, hour, minute, second; uint32_t microsecond; };
struct facts { uint32_t mode, attributes; int64_t size; struct date created, read, changed; uint32_t reserved[6]; };
struct entry { struct facts facts; char name[256]; uint32_t of_the_device; };

static const char *root;
/* The machine's numbers, plus 1. */
static int files[MOST_FILES] = {1 + STDIN_FILENO, 1 + STDOUT_FILENO, 1 + STDERR_FILENO};
static struct listing *listings[MOST_FILES];

void files_set_root(const char *folder)
{
    root = folder;
}

static int own_file(uint32_t file)
{
    return file < MOST_FILES ? files[file] - 1 : -1;
}

/* Linux, Windows and the firmware agree on the numbers up to ERANGE. */
static int64_t result_of(int64_t result)
{
    return result >= 0 ? result : errno == EBADF ? BAD_FILE : OF_C(errno == ENOTEMPTY ? 90 : errno <= ERANGE ? errno : EIO);
}

static char *text_at(uint32_t address, char text[LONGEST_PATH])
{
    memory_string(address, text, LONGEST_PATH);
    return text;
}

/* A path without a device becomes one that names nothing. */
static const char *after_device(const char *path)
{
    const char *colon = strchr(path, ':');
    return colon ? colon + 1 : "..";
}

#define TEXT(address) text_at(address, (char[LONGEST_PATH]){0})
#define PATH(address) PATH_WITHIN(root, after_device(TEXT(address)))

static int64_t open_file(const uint32_t *arguments)
{
    uint32_t flags = arguments[1], file = 0;
    while (file < MOST_FILES && files[file])
        file++;
    if (file == MOST_FILES)
        return TOO_MANY_FILES;
    int own = (flags & WRITE ? flags & READ ? O_RDWR : O_WRONLY : O_RDONLY) | (flags & APPEND ? O_APPEND : 0) |
              (flags & CREATE ? O_CREAT : 0) | (flags & TRUNCATE ? O_TRUNC : 0) | (flags & EXCLUSIVE ? O_EXCL : 0);
    files[file] = 1 + system_open(PATH(arguments[0]), own);
    return result_of(files[file] ? (int)file : -1);
}

static int64_t close_file(const uint32_t *arguments)
{
    if (arguments[0] <= STDERR_FILENO || own_file(arguments[0]) < 0)
        return BAD_FILE;
    int result = close(own_file(arguments[0]));
    files[arguments[0]] = 0;
    return result_of(result);
}

static int64_t transfer(const uint32_t *arguments, bool is_write)
{
    int file = own_file(arguments[0]);
    if (arguments[2] > LARGER_USER_END - USER_START)
        return OF_KERNEL(0xD3);
    void *bytes = malloc(arguments[2]);
    cpu_read(arguments[1], bytes, arguments[2]);
    int64_t result = result_of(is_write ? write(file, bytes, arguments[2]) : read(file, bytes, arguments[2]));
    if (!is_write && result > 0)
        cpu_write(arguments[1], bytes, result);
    free(bytes);
    return result;
}

static struct date date_of(time_t time)
{
    const struct tm *parts = gmtime(&time) ?: &(struct tm){0};
    return (struct date){parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday, parts->tm_hour, parts->tm_min, parts->tm_sec, 0};
}

static time_t time_of(struct date date)
{
    return system_time_of(&(struct tm){date.second, date.minute, date.hour, date.day, date.month - 1, .tm_year = date.year - 1900});
}

static struct facts facts_of(struct file_facts own)
{
    uint32_t mode = (own.is_folder ? MODE_FOLDER : MODE_FILE) | (own.is_writable ? 0777 : 0555);
    return (struct facts){mode, 0, own.size, date_of(own.changed), date_of(own.read), date_of(own.changed), {0}};
}

static int64_t describe(const uint32_t *arguments)
{
    struct file_facts own;
    const char *path = PATH(arguments[0]);
    /* The firmware knows no facts of a device's root. */
    if (strcmp(path, PATH_WITHIN(root, "")) == 0)
        return OF_C(EINVAL);
    if (system_describe(path, &own) != 0)
        return result_of(-1);
    struct facts facts = facts_of(own);
    cpu_write(arguments[1], &facts, sizeof facts);
    return 0;
}

static int64_t change_facts(const uint32_t *arguments)
{
    struct facts facts;
    const char *path = PATH(arguments[0]);
    uint32_t which = arguments[2];
    cpu_read(arguments[1], &facts, sizeof facts);
    if (which & ~(CHANGES_MODE | CHANGES_READ | CHANGES_CHANGED))
        end_not_modelled("changing the facts 0x%x of a file", which);
    if (access(path, F_OK) != 0 || (which & CHANGES_MODE && system_set_writable(path, facts.mode & 0222) != 0))
        return result_of(-1);
    time_t read = time_of(facts.read), changed = time_of(facts.changed);
    return result_of(system_set_times(path, which & CHANGES_READ ? &read : NULL, which & CHANGES_CHANGED ? &changed : NULL));
}

static int64_t open_listing(const uint32_t *arguments)
{
    int number = 0;
    while (number < MOST_FILES && listings[number])
        number++;
    if (number == MOST_FILES)
        return TOO_MANY_FILES;
    return result_of((listings[number] = listing_open(PATH(arguments[0]))) ? MOST_FILES + number : -1);
}

static struct listing *own_listing(uint32_t number)
{
    return number - MOST_FILES < MOST_FILES ? listings[number - MOST_FILES] : NULL;
}

static int64_t read_listing(const uint32_t *arguments)
{
    struct listing *listing = own_listing(arguments[0]);
    struct entry entry;
    struct file_facts own;
    if (!listing)
        return BAD_FILE;
    cpu_read(arguments[1], &entry, offsetof(struct entry, of_the_device) + sizeof entry.of_the_device);
    if (entry.of_the_device)
        end_not_modelled("a device's own part of a folder's entry");
    for (const char *name; (name = listing_next(listing));) {
        if (listing_describe(listing, name, &own) == 0) {
            entry.facts = facts_of(own);
            snprintf(entry.name, sizeof entry.name, "%s", name);
            cpu_write(arguments[1], &entry, offsetof(struct entry, of_the_device));
            return 1;
        }
    }
    return 0;
}

static int64_t close_listing(const uint32_t *arguments)
{
    if (!own_listing(arguments[0]))
        return BAD_FILE;
    listing_close(own_listing(arguments[0]));
    listings[arguments[0] - MOST_FILES] = NULL;
    return 0;
}

static int64_t seek(const uint32_t *arguments)
{
    return result_of(lseek(own_file(arguments[0]), (uint64_t)arguments[3] << 32 | arguments[2], arguments[4]));
}

static int64_t seek32(const uint32_t *arguments)
{
    return result_of(lseek(own_file(arguments[0]), (int32_t)arguments[1], arguments[2]));
}

/* A memory stick's file cannot be renamed or removed while it is open. */
static bool is_open(const char *path)
{
    for (int file = STDERR_FILENO + 1; file < MOST_FILES; file++)
        if (files[file] && system_is_open_as(path, own_file(file)))
            return true;
    return false;
}

/* The firmware replaces no file. */
static int64_t move(const char *from, const char *to)
{
    if (is_open(from))
        return OF_C(EBUSY);
    return access(to, F_OK) == 0 ? OF_C(EEXIST) : result_of(rename(from, to));
}

/* It takes only the last name of the new path, so the file stays in its folder. */
static int64_t rename_file(const uint32_t *arguments)
{
    const char *from = after_device(TEXT(arguments[0])), *slash = strrchr(from, '/'), *name = TEXT(arguments[1]);
    for (const char *end; (end = strpbrk(name, ":/"));)
        name = end + 1;
    char to[2 * LONGEST_PATH];
    snprintf(to, sizeof to, "%.*s%s", slash ? (int)(slash + 1 - from) : 0, from, name);
    return move(PATH_WITHIN(root, from), PATH_WITHIN(root, to));
}

static int64_t remove_file(const uint32_t *arguments)
{
    const char *path = PATH(arguments[0]);
    return is_open(path) ? OF_C(EBUSY) : result_of(system_remove_file(path));
}

static int64_t control_device(const uint32_t *arguments)
{
    if (strcmp(TEXT(arguments[0]), "ms0:") != 0 || arguments[1] != MOVE)
        return NO_DEVICE;
    return move(PATH_WITHIN(root, TEXT(memory_word(arguments[2]))), PATH_WITHIN(root, TEXT(memory_word(arguments[2] + 4))));
}

static int64_t read_file(const uint32_t *arguments) { return transfer(arguments, false); }
static int64_t write_file(const uint32_t *arguments) { return transfer(arguments, true); }
static int64_t make_folder(const uint32_t *arguments) { return result_of(system_make_folder(PATH(arguments[0]))); }
static int64_t remove_folder(const uint32_t *arguments) { return result_of(system_remove_folder(PATH(arguments[0]))); }
static int64_t sync_device(const uint32_t *) { return 0; }
static int64_t input(const uint32_t *) { return STDIN_FILENO; }
static int64_t output(const uint32_t *) { return STDOUT_FILENO; }
static int64_t errors(const uint32_t *) { return STDERR_FILENO; }

const struct service file_services[] = {
    {0x109F50BC, open_file},   {0x810C4BC3, close_file},  {0x6A638D83, read_file},     {0x42EC03AC, write_file},
    {0x27EB27B8, seek},        {0x68963324, seek32},      {0xACE946E8, describe},      {0xF27A9C51, remove_file},
    {0x779103A0, rename_file}, {0x06A70004, make_folder}, {0x1117C65F, remove_folder}, {0x54F5FB11, control_device},
    {0x172D316E, input},       {0xA6BAB2E9, output},      {0xF78BA90A, errors},        {0xB8A740F4, change_facts},
    {0xB29DDF9C, open_listing}, {0xE3EB004C, read_listing}, {0xEB092469, close_listing}, {0xAB96437F, sync_device}, {0},
};
