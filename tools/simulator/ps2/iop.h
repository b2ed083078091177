/* The I/O processor. The ROM's modules are modelled by what they answer, and a small core runs the SDK's own code. */
#pragma once

#include "ps2.h"

#define IOP_RAM_SIZE 0x200000u
/* The most that a server takes from the EE for one call. */
#define LARGEST_FETCH 0x10000u

/* These end the run at a bad address. */
void *iop_memory(uint32_t address, size_t size);
uint32_t iop_allocate(uint32_t size);
int32_t iop_free(uint32_t address);

static inline uint32_t *iop_words(uint32_t address, size_t count)
{
    return iop_memory(address, 4 * count);
}

struct server;

struct call {
    const struct server *server;
    uint32_t function, size, *request;
    /* A server may point it elsewhere, or make it null for no reply. */
    const void *reply;
    int32_t result[4];
    /* Where the bytes that were fetched are, and whether they are on their way. */
    uint32_t fetched;
    bool waits;
};

struct server {
    uint32_t number, buffer, buffer_size;
    void (*serve)(struct call *call);
    /* For a server in the I/O processor's own code. */
    uint32_t function;
};

/* A buffer of 0 is allocated. */
void sif_offer(struct server server);

/* The EE must answer a packet for this. So it gives null at first, and the call is served again later. */
const void *sif_fetch(struct call *call, uint32_t address, uint32_t size);

/* As DMA does, it writes whole quadwords. */
void sif_write(uint32_t address, const void *bytes, size_t size);

/* As the ROM's servers send what they read: the whole units by DMA, and the rest in a record of two sizes, two
 * addresses and two units. */
void sif_write_read_bytes(uint32_t address, const void *bytes, uint32_t size, uint32_t record, uint32_t unit);

void serve_loader(struct call *call);
void serve_heap(struct call *call);
void serve_files(struct call *call);
void serve_pads(struct call *call);
void serve_cards(struct call *call);

/* Gives its size, or a negative error. The bytes stay until the next call. */
int32_t files_read_whole(const char *path, const uint8_t **bytes);

/* Runs a function of the I/O processor's code. */
uint32_t iop_run(uint32_t function, uint32_t a, uint32_t b, uint32_t c);

/* A function of the ROM that a module imports. Its arguments are in the registers. Gives false if it never returns. */
bool modules_import(const char *library, unsigned number, uint32_t registers[32]);

/* Whether it is one of the sound chip's, or serves that. */
bool spu_access(uint32_t address, unsigned size, uint32_t *value, bool is_write);
