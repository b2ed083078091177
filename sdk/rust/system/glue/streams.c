/* The streams are macros, which Rust cannot name. Sharing them keeps C's and Rust's output in order. */
#include <stdio.h>
#include <string.h>

void kiln_write(int is_error, const char *bytes, size_t size)
{
    if (is_error)
        fflush(stdout);
    fwrite(bytes, 1, size, is_error ? stderr : stdout);
    if (memchr(bytes, '\n', size))
        fflush(stdout);
}
