/* Linux's calls for files, on the C library's. Both have the same descriptors. */
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "system.h"

#define LONGEST_PATH 512

enum { CURRENT_FOLDER = -100, REMOVES_FOLDER = 0x200, TIME_OMITTED = (1 << 30) - 2, TIME_NOW };
enum { LINUX_DUPFD, LINUX_GETFD, LINUX_SETFD, LINUX_GETFL, LINUX_SETFL, LINUX_DUPFD_CLOEXEC = 1030 };

struct linux_stat {
    uint32_t device, unused[3];
    uint32_t number[2], mode, links, user, group, special_device, unused_too[3], size[2];
    struct linux_time read, written, changed;
    uint32_t block_size, padding, blocks[2];
};

struct __attribute__((packed)) linux_entry {
    uint64_t number, next;
    uint16_t length;
    uint8_t type;
    char name[];
};

int getdents(int descriptor, void *entry, int room);

static const struct { int mips_linux, newlib; } open_flags[] = {
    {0x1, O_WRONLY}, {0x2, O_RDWR}, {0x8, O_APPEND}, {0x80, O_NONBLOCK}, {0x100, O_CREAT},
    {0x200, O_TRUNC}, {0x400, O_EXCL}, {0x10000, O_DIRECTORY}, {0x80000, O_CLOEXEC},
};

/* The path that each descriptor was opened by, since the C library has no openat. */
static char *paths[OPEN_MAX];

static int translate_flags(int flags, bool is_from_linux)
{
    int result = 0;
    for (size_t i = 0; i < sizeof open_flags / sizeof *open_flags; i++)
        if (flags & (is_from_linux ? open_flags[i].mips_linux : open_flags[i].newlib))
            result |= is_from_linux ? open_flags[i].newlib : open_flags[i].mips_linux;
    return result;
}

static bool refuse(int error)
{
    errno = error;
    return false;
}

/* Gives a path that stays right when the current folder changes, or sets errno. */
static bool join(char whole[2 * LONGEST_PATH], int folder, const char *name)
{
    if (!name || !*name)
        return refuse(name ? ENOENT : EFAULT);
    if (*name == '/')
        *whole = '\0';
    else if (folder == CURRENT_FOLDER)
        getcwd(whole, LONGEST_PATH);
    else if ((unsigned)folder < OPEN_MAX && paths[folder])
        strcpy(whole, paths[folder]);
    else
        return refuse(EBADF);
    if (strlen(whole) + 1 + strlen(name) >= 2 * LONGEST_PATH)
        return refuse(ENAMETOOLONG);
    strcat(strcat(whole, "/"), name);
    return true;
}

/* Gives the outcome of `call`, in which `path` is `name` within `folder`. */
#define AT(folder, name, call)                                             \
    ({                                                                     \
        char path[2 * LONGEST_PATH];                                       \
        outcome(join(path, folder, (const char *)(name)) ? (call) : -1);   \
    })

/* The path may be null. */
static int remember(int descriptor, const char *path)
{
    if ((unsigned)descriptor < OPEN_MAX) {
        char *old = paths[descriptor];
        paths[descriptor] = path ? strdup(path) : NULL;
        free(old);
    }
    return descriptor;
}

static const char *path_of(int descriptor)
{
    return (unsigned)descriptor < OPEN_MAX ? paths[descriptor] : NULL;
}

static off_t wide(long low, long high)
{
    return (uint64_t)high << 32 | (uint32_t)low;
}

/* Go aligns 64 bits to 4 bytes, and C to 8. */
static void put_wide(void *place, uint64_t value)
{
    memcpy(place, &value, sizeof value);
}

static int describe(int result, const struct stat *facts, struct linux_stat *own)
{
    if (result != 0)
        return result;
    *own = (struct linux_stat){
        .device = facts->st_dev, .mode = facts->st_mode, .links = facts->st_nlink, .block_size = facts->st_blksize,
        .read.seconds = facts->st_atime, .written.seconds = facts->st_mtime, .changed.seconds = facts->st_ctime,
    };
    put_wide(own->number, facts->st_ino);
    put_wide(own->size, facts->st_size);
    put_wide(own->blocks, facts->st_blocks);
    return 0;
}

static long seek(int descriptor, off_t offset, void *result, int whence)
{
    off_t place = lseek(descriptor, offset, whence);
    if (place < 0)
        return failure(errno);
    put_wide(result, place);
    return 0;
}

static long list(int descriptor, char *bytes, size_t room)
{
    struct dirent entry;
    const size_t longest = sizeof(struct linux_entry) + sizeof entry.d_name + 8;
    size_t used = 0;
    if (room < longest)
        return failure(EINVAL);
    while (room - used >= longest) {
        int result = getdents(descriptor, &entry, sizeof entry);
        if (result <= 0)
            return used > 0 ? (long)used : outcome(result);
        struct linux_entry *own = (void *)(bytes + used);
        *own = (struct linux_entry){entry.d_ino, 0, (sizeof *own + strlen(entry.d_name) + 8) & -8, entry.d_type};
        strcpy(own->name, entry.d_name);
        used += own->length;
    }
    return used;
}

/* Go takes a path for whole only if it starts with a slash, which the C library passes over before a device. */
static long name_current_folder(char *text, size_t room)
{
    if (room < 2 || !getcwd(text + 1, room - 1))
        return failure(ERANGE);
    *text = '/';
    char *end = strchr(text, '\0');
    if (end[-1] == '/')
        *--end = '\0';
    return end - text + 1;
}

static int set_times(const char *path, const struct linux_time *times)
{
    struct stat facts;
    if (!times || times[1].nanoseconds == TIME_NOW)
        return utime(path, NULL);
    if (stat(path, &facts) != 0)
        return -1;
    return utime(path, &(struct utimbuf){
        times[0].nanoseconds == TIME_OMITTED ? facts.st_atime : times[0].seconds,
        times[1].nanoseconds == TIME_OMITTED ? facts.st_mtime : times[1].seconds,
    });
}

static long rename_to(const char *from, int folder, long name)
{
    char to[2 * LONGEST_PATH];
    return join(to, folder, (const char *)name) ? rename(from, to) : -1;
}

static long control(int descriptor, int command, long argument)
{
    int flags;
    switch (command) {
    case LINUX_DUPFD:
    case LINUX_DUPFD_CLOEXEC: return outcome(remember(fcntl(descriptor, F_DUPFD, argument), path_of(descriptor)));
    case LINUX_GETFD: return outcome(fcntl(descriptor, F_GETFD));
    case LINUX_SETFD: return outcome(fcntl(descriptor, F_SETFD, argument));
    case LINUX_GETFL: return (flags = fcntl(descriptor, F_GETFL)) < 0 ? failure(errno) : translate_flags(flags, false);
    case LINUX_SETFL: return outcome(fcntl(descriptor, F_SETFL, translate_flags(argument, true)));
    default: return failure(EINVAL);
    }
}

/* A pair of words for 64 bits starts at an even argument. */
long file_call(long number, const long *a)
{
    struct stat facts;
    switch (number) {
    case SYS_OPEN: return AT(CURRENT_FOLDER, a[0], remember(open(path, translate_flags(a[1], true), a[2]), path));
    case SYS_OPENAT: return AT(a[0], a[1], remember(open(path, translate_flags(a[2], true), a[3]), path));
    case SYS_CLOSE: return outcome(close(remember(a[0], NULL)));
    case SYS_READ: return outcome(read(a[0], (void *)a[1], a[2]));
    case SYS_WRITE: return outcome(write(a[0], (void *)a[1], a[2]));
    case SYS_PREAD: return outcome(pread(a[0], (void *)a[1], a[2], wide(a[4], a[5])));
    case SYS_PWRITE: return outcome(pwrite(a[0], (void *)a[1], a[2], wide(a[4], a[5])));
    case SYS_LLSEEK: return seek(a[0], wide(a[2], a[1]), (void *)a[3], a[4]);
    case SYS_GETDENTS: return list(a[0], (void *)a[1], a[2]);
    case SYS_FSTAT: return outcome(describe(fstat(a[0], &facts), &facts, (void *)a[1]));
    case SYS_FTRUNCATE: return outcome(ftruncate(a[0], wide(a[2], a[3])));
    case SYS_FCHMOD: return outcome(fchmod(a[0], a[1]));
    case SYS_FSYNC:
    case SYS_FDATASYNC: return outcome(fsync(a[0]));
    case SYS_DUP: return control(a[0], LINUX_DUPFD, 0);
    case SYS_DUP2: return outcome(remember(dup2(a[0], a[1]), path_of(a[0])));
    case SYS_FCNTL:
    case SYS_FCNTL64: return control(a[0], a[1], a[2]);

    case SYS_GETCWD: return name_current_folder((void *)a[0], a[1]);
    case SYS_CHDIR: return AT(CURRENT_FOLDER, a[0], chdir(path));
    case SYS_FCHDIR: return AT(a[0], ".", chdir(path));
    case SYS_STAT:
    case SYS_LSTAT: return AT(CURRENT_FOLDER, a[0], describe(stat(path, &facts), &facts, (void *)a[1]));
    case SYS_FSTATAT: return AT(a[0], a[1], describe(stat(path, &facts), &facts, (void *)a[2]));
    case SYS_TRUNCATE: return AT(CURRENT_FOLDER, a[0], truncate(path, wide(a[2], a[3])));
    case SYS_MKDIRAT: return AT(a[0], a[1], mkdir(path, a[2]));
    case SYS_UNLINKAT: return AT(a[0], a[1], a[2] & REMOVES_FOLDER ? rmdir(path) : unlink(path));
    case SYS_RENAMEAT: return AT(a[0], a[1], rename_to(path, a[2], a[3]));
    case SYS_READLINKAT: return AT(a[0], a[1], readlink(path, (void *)a[2], a[3]));
    case SYS_FCHMODAT: return AT(a[0], a[1], chmod(path, a[2]));
    case SYS_FACCESSAT: return AT(a[0], a[1], access(path, a[2]));
    case SYS_UTIMENSAT: return AT(a[0], a[1], set_times(path, (void *)a[2]));
    default: return failure(ENOSYS);
    }
}
