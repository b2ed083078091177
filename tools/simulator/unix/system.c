#define _GNU_SOURCE
#include "system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

void system_start(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
}

void system_set_alarm(double seconds, void (*ring)(int))
{
    uint64_t microseconds = seconds * 1e6;
    signal(SIGALRM, ring);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {microseconds / 1000000, microseconds % 1000000}}, NULL);
}

time_t system_time_of(struct tm *in_utc)
{
    return timegm(in_utc);
}

bool system_is_name(const char *, size_t)
{
    return true;
}

int system_open(const char *path, int flags)
{
    return open(path, flags, 0666);
}

bool system_is_open_as(const char *path, int file)
{
    struct stat named, opened;
    return stat(path, &named) == 0 && fstat(file, &opened) == 0 && opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

int system_remove_file(const char *path)
{
    return unlink(path);
}

int system_remove_folder(const char *path)
{
    return rmdir(path);
}

int system_replace(const char *from, const char *to)
{
    return rename(from, to);
}

int system_make_folder(const char *path)
{
    return mkdir(path, 0777);
}

int system_describe(const char *path, struct file_facts *facts)
{
    struct stat own;
    if (stat(path, &own) != 0)
        return -1;
    *facts = (struct file_facts){S_ISDIR(own.st_mode), own.st_mode & S_IWUSR, own.st_size, own.st_atime, own.st_mtime};
    return 0;
}

int system_set_writable(const char *path, bool is_writable)
{
    struct stat own;
    return stat(path, &own) ?: chmod(path, is_writable ? own.st_mode | S_IWUSR : own.st_mode & ~0222u);
}

static struct timespec time_or_none(const time_t *time)
{
    return time ? (struct timespec){*time, 0} : (struct timespec){0, UTIME_OMIT};
}

int system_set_times(const char *path, const time_t *read, const time_t *changed)
{
    return utimensat(AT_FDCWD, path, (struct timespec[]){time_or_none(read), time_or_none(changed)}, 0);
}

char *system_make_temporary_folder(void)
{
    char *path;
    return asprintf(&path, "%s/saves-XXXXXX", getenv("TMPDIR") ?: "/tmp") < 0 ? NULL : mkdtemp(path);
}
