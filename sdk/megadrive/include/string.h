#ifndef _STRING_H
#define _STRING_H

#define __need_size_t
#define __need_NULL
#include <stddef.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
void *memchr(const void *, int, size_t) __NOTHROW;
int memcmp(const void *, const void *, size_t) __NOTHROW;
void *memcpy(void *, const void *, size_t) __NOTHROW;
void *memmove(void *, const void *, size_t) __NOTHROW;
void *mempcpy(void *, const void *, size_t) __NOTHROW;
void *memset(void *, int, size_t) __NOTHROW;

char *stpcpy(char *, const char *) __NOTHROW;
char *stpncpy(char *, const char *, size_t) __NOTHROW;
int strcasecmp(const char *, const char *) __NOTHROW;
char *strcat(char *, const char *) __NOTHROW;
char *strchr(const char *, int) __NOTHROW;
int strcmp(const char *, const char *) __NOTHROW;
char *strcpy(char *, const char *) __NOTHROW;
size_t strcspn(const char *, const char *) __NOTHROW;
char *strdup(const char *) __NOTHROW;
char *strerror(int) __NOTHROW;
size_t strlen(const char *) __NOTHROW;
int strncasecmp(const char *, const char *, size_t) __NOTHROW;
char *strncat(char *, const char *, size_t) __NOTHROW;
int strncmp(const char *, const char *, size_t) __NOTHROW;
char *strncpy(char *, const char *, size_t) __NOTHROW;
char *strndup(const char *, size_t) __NOTHROW;
size_t strnlen(const char *, size_t) __NOTHROW;
char *strpbrk(const char *, const char *) __NOTHROW;
char *strrchr(const char *, int) __NOTHROW;
size_t strspn(const char *, const char *) __NOTHROW;
char *strstr(const char *, const char *) __NOTHROW;
char *strtok(char *, const char *) __NOTHROW;
char *strtok_r(char *, const char *, char **) __NOTHROW;
__END_DECLS

#endif
