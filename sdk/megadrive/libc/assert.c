#include <assert.h>
#include <stdio.h>

#include "runtime.h"

/* The macro has already joined file, line and condition, which keeps printf out. */
void __md_assert_failed(const char *message)
{
    fputs(message, stderr);
    __md_crash("abort", CALLER);
}
