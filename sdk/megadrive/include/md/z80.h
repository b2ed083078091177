/* The Z80, its bus and its memory. */
#ifndef MD_Z80_H
#define MD_Z80_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MD_Z80_RAM_SIZE 0x2000u

/* The Z80 stands still from a request to its release. Pairs may nest.
   The functions below request the bus themselves. */
void md_z80_request_bus(void);
void md_z80_release_bus(void);

/* These return false, and do nothing, if the bytes do not fit the Z80's RAM. */
bool md_z80_write(uint16_t address, const void *source, uint16_t size);
bool md_z80_read(uint16_t address, void *destination, uint16_t size);

/* Copies a program to address 0 and starts it. The YM2612 shares the reset
   line, so it is reset too. */
bool md_z80_load(const void *program, uint16_t size);

/* Loads a program that does nothing. */
void md_z80_stop(void);

#ifdef __cplusplus
}
#endif

#endif
