/* qsort is a heapsort: no recursion, no memory and no quadratic case. */
#include <stdlib.h>

#include "runtime.h"

typedef int comparison(const void *, const void *);

static void swap(char *a, char *b, size_t size)
{
    while (size--) {
        char kept = *a;
        *a++ = *b;
        *b++ = kept;
    }
}

/* `parent` and `end` are offsets in bytes, which saves a multiplication a step. */
static void sift_down(char *items, size_t parent, size_t end, size_t size, comparison *compare)
{
    for (size_t child; (child = 2 * parent + size) < end; parent = child) {
        if (child + size < end && compare(items + child, items + child + size) < 0)
            child += size;
        if (compare(items + parent, items + child) >= 0)
            return;
        swap(items + parent, items + child, size);
    }
}

REPLACEABLE void qsort(void *array, size_t count, size_t size, comparison *compare)
{
    char *items = array;
    size_t end = count * size;

    for (size_t parent = count / 2 * size; parent;) {
        parent -= size;
        sift_down(items, parent, end, size, compare);
    }
    while (end > size) {
        end -= size;
        swap(items, items + end, size);
        sift_down(items, 0, end, size, compare);
    }
}

REPLACEABLE void *bsearch(const void *key, const void *array, size_t count, size_t size, comparison *compare)
{
    const char *first = array;

    while (count) {
        const char *middle = first + count / 2 * size;
        int order = compare(key, middle);
        if (order == 0)
            return (void *)middle;
        if (order > 0) {
            first = middle + size;
            count--;
        }
        count /= 2;
    }
    return NULL;
}
