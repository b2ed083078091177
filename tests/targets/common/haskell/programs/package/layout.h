#include <stddef.h>

#define NONE 0
#define NEGATIVE (-5)
#define WIDE 0x0123456789ABCDEFLL

/* Its layout is not the host's. */
struct record {
    char first;
    void *pointer;
    short last;
};

extern struct record sample;
extern const size_t record_size;
