/* Unformatted output. There are two streams, and both are the console. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "runtime.h"

struct __md_stream {
    char descriptor;
};

static const FILE streams[] = {{1}, {2}};

FILE *const stdout = (FILE *)&streams[0];
FILE *const stderr = (FILE *)&streams[1];

REPLACEABLE int fputc(int letter, FILE *stream)
{
    (void)stream;
    __md_console_write(&(char){letter}, 1);
    return (uint8_t)letter;
}

REPLACEABLE int putc(int letter, FILE *stream) { return fputc(letter, stream); }
REPLACEABLE int putchar(int letter) { return fputc(letter, stdout); }

REPLACEABLE int fputs(const char *text, FILE *stream)
{
    (void)stream;
    __md_console_write(text, strlen(text));
    return 0;
}

REPLACEABLE int puts(const char *text)
{
    fputs(text, stdout);
    return fputs("\n", stdout);
}

REPLACEABLE size_t fwrite(const void *items, size_t size, size_t count, FILE *stream)
{
    (void)stream;
    __md_console_write(items, size * count);
    return size ? count : 0;
}

REPLACEABLE int fflush(FILE *stream)
{
    (void)stream;
    __md_console_flush();
    return 0;
}

REPLACEABLE void perror(const char *context)
{
    if (context && *context) {
        fputs(context, stderr);
        fputs(": ", stderr);
    }
    fputs(strerror(errno), stderr);
    fputs("\n", stderr);
}
