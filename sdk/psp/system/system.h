/* What the start-up code and the system calls share. */
#pragma once

#include <stdbool.h>

#define REPLACEABLE __attribute__((weak))
#define LONGEST_PATH 512

/* Sets errno from the firmware's negative result, and gives -1. Passes any other result on. */
int __psp_result(int result);

/* The firmware keeps a current folder for each thread, so the SDK keeps its own. Sets errno if it fails. */
bool __psp_whole_path(char whole[LONGEST_PATH], const char *path);
void __psp_enter_folder_of(const char *program);

void __psp_create_lock(void);

/* A thread starts with some of the FPU's exceptions on. */
static inline void mask_float_exceptions(void)
{
    __asm__ volatile("ctc1 $0, $31");
}
