/* Finds a function's unwind entry in the table that ld --eh-frame-hdr sorts.
 * libgcc's version must be registered at start-up, and sorts on the heap. */
#include "../libc/runtime.h"

/* The form that GNU ld always writes; offsets count from the table's start. */
struct table {
    uint8_t version, encodings[3];
    int32_t frames;
    uint32_t count;
    struct {
        int32_t function, description;
    } entries[];
};

struct description {
    uint32_t length, common_part, function, function_size;
};

struct bases {
    uintptr_t text, data, function;
};

extern const char __eh_frame_hdr_start[], __eh_frame_hdr_end[];

REPLACEABLE const struct description *_Unwind_Find_FDE(uintptr_t pc, struct bases *bases)
{
    const struct table *table = (const struct table *)__eh_frame_hdr_start;
    uintptr_t origin = (uintptr_t)table;

    if ((uintptr_t)__eh_frame_hdr_end - origin < sizeof *table)
        return NULL;
    for (uint32_t low = 0, high = table->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        uintptr_t function = origin + table->entries[middle].function;
        const struct description *description = (const void *)(origin + table->entries[middle].description);

        if (pc < function) {
            high = middle;
        } else if (pc - function >= description->function_size) {
            low = middle + 1;
        } else {
            *bases = (struct bases){.function = function};
            return description;
        }
    }
    return NULL;
}
