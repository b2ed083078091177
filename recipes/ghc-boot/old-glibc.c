/* The boot compiler's libraries call these, which the static library of a newer glibc may lack. */
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WEAK __attribute__((weak))
#define VERSION int version __attribute__((unused))

WEAK int __xstat(VERSION, const char *path, struct stat *status) { return (int)syscall(SYS_stat, path, status); }
WEAK int __lxstat(VERSION, const char *path, struct stat *status) { return (int)syscall(SYS_lstat, path, status); }
WEAK int __fxstat(VERSION, int file, struct stat *status) { return (int)syscall(SYS_fstat, file, status); }
WEAK int __xmknod(VERSION, const char *path, mode_t mode, dev_t *device) { return (int)syscall(SYS_mknod, path, mode, *device); }
