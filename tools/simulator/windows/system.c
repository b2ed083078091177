#define _GNU_SOURCE
#define WIN32_LEAN_AND_MEAN
#include "system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Windows counts tenths of microseconds since 1601. */
#define TICKS_IN_A_SECOND 10000000
#define SECONDS_BEFORE_1970 11644473600

/* A * among the arguments is the simulated program's. */
int _dowildcard = 0;

void system_start(void)
{
    for (int stream = 0; stream < 3; stream++)
        _setmode(stream, O_BINARY);
    /* No stream here is buffered by lines. */
    setvbuf(stdout, NULL, _IONBF, 0);
}

static void CALLBACK on_timer(void *ring, BOOLEAN)
{
    ((void (*)(int))ring)(true);
}

void system_set_alarm(double seconds, void (*ring)(int))
{
    HANDLE timer;
    if (seconds > 0 && seconds * 1000 < INFINITE)
        CreateTimerQueueTimer(&timer, NULL, on_timer, ring, seconds * 1000, 0, WT_EXECUTEONLYONCE);
}

time_t system_time_of(struct tm *in_utc)
{
    return _mkgmtime(in_utc);
}

static bool is_device(const char *name, size_t length)
{
    static const char *const devices[] = {"AUX", "CON", "CONIN$", "CONOUT$", "NUL", "PRN"};
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (strlen(devices[i]) == length && _strnicmp(name, devices[i], length) == 0)
            return true;
    return length == 4 && (_strnicmp(name, "COM", 3) == 0 || _strnicmp(name, "LPT", 3) == 0) && name[3] >= '1' && name[3] <= '9';
}

/* Windows drops dots and spaces from a name's end, and finds a device whatever its extension. */
bool system_is_name(const char *name, size_t length)
{
    size_t stem = strcspn(name, "./");
    while (stem > 0 && name[stem - 1] == ' ')
        stem--;
    return strcspn(name, "\\:*?\"<>|") >= length && !strchr(". ", name[length - 1]) && !is_device(name, stem);
}

static int fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EACCES;
    }
    return -1;
}

static int fail_with(int error)
{
    errno = error;
    return -1;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool is_folder(const char *path)
{
    struct file_facts facts;
    return system_describe(path, &facts) == 0 && facts.is_folder;
}

int system_open(const char *path, int flags)
{
    bool changes = flags & (O_WRONLY | O_RDWR | O_TRUNC);
    if ((changes || flags & O_CREAT) && is_folder(path))
        return fail_with(flags & O_EXCL ? EEXIST : EISDIR);
    DWORD creation = !(flags & O_CREAT) ? OPEN_EXISTING : flags & O_EXCL ? CREATE_NEW : OPEN_ALWAYS;
    HANDLE file = open_handle(path, (flags & O_WRONLY ? 0 : GENERIC_READ) | (changes ? GENERIC_WRITE : 0), creation);
    if (file == INVALID_HANDLE_VALUE)
        return fail();
    if (flags & O_TRUNC)
        SetEndOfFile(file);
    return _open_osfhandle((intptr_t)file, flags & O_APPEND);
}

bool system_is_open_as(const char *path, int file)
{
    BY_HANDLE_FILE_INFORMATION named, opened;
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    bool are_known = GetFileInformationByHandle(handle, &named) && GetFileInformationByHandle((HANDLE)_get_osfhandle(file), &opened);
    CloseHandle(handle);
    return are_known && named.dwVolumeSerialNumber == opened.dwVolumeSerialNumber && named.nFileIndexHigh == opened.nFileIndexHigh &&
           named.nFileIndexLow == opened.nFileIndexLow;
}

int system_remove_file(const char *path)
{
    if (is_folder(path))
        return fail_with(EISDIR);
    return system_set_writable(path, true) == 0 && DeleteFileA(path) ? 0 : fail();
}

int system_remove_folder(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] == '/')
        length--;
    if (length > 0 && path[length - 1] == '.')
        return fail_with(EINVAL);
    if (!is_folder(path))
        return _access(path, 0) ?: fail_with(ENOTDIR);
    return system_set_writable(path, true) ?: _rmdir(path);
}

int system_replace(const char *from, const char *to)
{
    system_set_writable(to, true);
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : fail();
}

int system_make_folder(const char *path)
{
    return _mkdir(path);
}

static time_t seconds_of(FILETIME time)
{
    return (time_t)(((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_IN_A_SECOND) - SECONDS_BEFORE_1970;
}

/* stat() passes its times through the local zone, and is an hour off for half the year. */
int system_describe(const char *path, struct file_facts *facts)
{
    WIN32_FILE_ATTRIBUTE_DATA own;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &own))
        return fail();
    *facts = (struct file_facts){
        own.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY, !(own.dwFileAttributes & FILE_ATTRIBUTE_READONLY),
        (long long)own.nFileSizeHigh << 32 | own.nFileSizeLow, seconds_of(own.ftLastAccessTime), seconds_of(own.ftLastWriteTime),
    };
    return 0;
}

int system_set_writable(const char *path, bool is_writable)
{
    DWORD old = GetFileAttributesA(path), new = is_writable ? old & ~FILE_ATTRIBUTE_READONLY : old | FILE_ATTRIBUTE_READONLY;
    return old != INVALID_FILE_ATTRIBUTES && SetFileAttributesA(path, new) ? 0 : fail();
}

/* 0 leaves a time as it is. */
static LARGE_INTEGER time_or_none(const time_t *time)
{
    return (LARGE_INTEGER){.QuadPart = time ? (*time + SECONDS_BEFORE_1970) * TICKS_IN_A_SECOND : 0};
}

int system_set_times(const char *path, const time_t *read, const time_t *changed)
{
    /* Under Wine, SetFileTime makes a file writable. */
    FILE_BASIC_INFO facts = {.LastAccessTime = time_or_none(read), .LastWriteTime = time_or_none(changed), .FileAttributes = GetFileAttributesA(path)};
    HANDLE file = open_handle(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING);
    int result = file != INVALID_HANDLE_VALUE && SetFileInformationByHandle(file, FileBasicInfo, &facts, sizeof facts) ? 0 : fail();
    CloseHandle(file);
    return result;
}

char *system_make_temporary_folder(void)
{
    char *path;
    if (asprintf(&path, "%s/saves-XXXXXX", getenv("TMPDIR") ?: getenv("TEMP") ?: ".") < 0)
        return NULL;
    return _mktemp(path) && _mkdir(path) == 0 ? path : NULL;
}
