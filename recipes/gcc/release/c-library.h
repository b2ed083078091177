/* What the training's C programs ask of a C library and of configure. */
#ifndef TRAINING_C_LIBRARY_H
#define TRAINING_C_LIBRARY_H

#include <stddef.h>
#include <stdint.h>

#define HAVE_DECL_STRNLEN 1
#define HAVE_LIMITS_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define STDC_HEADERS 1

typedef struct FILE FILE;
typedef long off_t;

size_t fread(void *, size_t, size_t, FILE *);
int ferror(FILE *);
int snprintf(char *, size_t, const char *, ...);
int sprintf(char *, const char *, ...);

void abort(void);
int abs(int);
void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
void free(void *);
void *malloc(size_t);
void *realloc(void *, size_t);

int memcmp(const void *, const void *, size_t);
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int strcmp(const char *, const char *);
char *strcpy(char *, const char *);
size_t strlen(const char *);
int strncmp(const char *, const char *, size_t);
size_t strnlen(const char *, size_t);

#endif
