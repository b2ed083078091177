/* The ELF program that is run. */
#pragma once

#include <stdint.h>

/* Copies it into memory, and gives its entry point. */
uint32_t program_load(const char *path);

/* NULL if it has no symbol for the address. */
const char *program_function_at(uint32_t address);
