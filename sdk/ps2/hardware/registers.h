/* The registers that several files use. The GS takes only 64-bit stores. */
#pragma once

#include <stdint.h>

#define EE_REGISTER(address) (*(volatile uint32_t *)(address))
#define GS_REGISTER(address) (*(volatile uint64_t *)(address))

#define D_CTRL EE_REGISTER(0x1000E000)
#define GS_CSR GS_REGISTER(0x12001000)
