/* What the parts of the PSP share. */
#pragma once

#include "arithmetic.h"
#include "machine.h"

#define CYCLES_IN_A_MICROSECOND 222
#define NEVER UINT64_MAX

/* The simulator's own code, in the kernel's memory. */
#define GATES 0x08400000u
#define GATES_SIZE 0x4000u
#define VRAM 0x04000000u
#define VRAM_SIZE 0x200000u
#define USER_START 0x08800000u
#define USER_END 0x0A000000u
/* Of the later models, for a program whose PARAM.SFO asks for it. */
#define LARGER_USER_END 0x0BC00000u
/* The bits of an address that devices look at. */
#define PHYSICAL 0x0FFFFFFFu

enum { PIXELS_565, PIXELS_5551, PIXELS_4444, PIXELS_8888 };

/* A colour has red in its lowest byte, then green, blue and alpha. */
#define ALPHA 0xFF000000u
static inline int channel_of(uint32_t color, int channel) { return color >> 8 * channel & 0xFF; }
uint32_t color_of(uint32_t pixel, unsigned format);

/* The firmware's errors. */
#define OF_C(number) ((int32_t)(0x80010000u + (number)))
#define OF_KERNEL(number) ((int32_t)(0x80020000u + (number)))
#define NO_MEMORY OF_KERNEL(0x190)
#define TIMED_OUT OF_KERNEL(0x1A8)
#define BAD_COUNT OF_KERNEL(0x1BD)

/* A function of the firmware. It gets $4 to $11. */
struct service {
    uint32_t nid;
    int64_t (*serve)(const uint32_t *arguments);
};

/* Each ends with an empty one. */
extern const struct service audio_services[], cache_services[], callback_services[], display_services[], engine_services[],
    file_services[], memory_services[], save_services[], sync_services[], thread_services[];

/* Whether an sc would succeed: no other thread has run since the ll. */
extern bool core_is_linked;

/* Gives the address of code that calls the service, or that reports it as not modelled. */
uint32_t gate_for(const char *library, uint32_t nid);
/* Has a service end by calling the program's function, which returns to the service with this NID. */
void gate_call(uint32_t function, uint32_t nid);

void memory_enlarge(void);

/* 0 if there is no room. */
uint32_t memory_take(uint32_t size, bool from_the_top);
bool memory_free(uint32_t address);
void memory_reserve(uint32_t start, uint32_t end);
uint32_t memory_word(uint32_t address);
void memory_set_word(uint32_t address, uint32_t value);
/* Cuts a longer one short. */
void memory_string(uint32_t address, char *text, size_t room);

void cache_write_back(uint32_t address, uint32_t size);
void cache_instruction(uint32_t instruction);
void cache_note_bypass(uint32_t physical);

/* The graphics engine's own accesses, of 1, 2 or 4 bytes. The CPU sees them once it has left. */
uint32_t engine_read(uint32_t address, unsigned size);
void engine_write(uint32_t address, unsigned size, uint32_t value);
void engine_leave_memory(void);
/* Runs the lists that wait. */
void engine_advance(void);

/* When a thread that waits for a channel may go on, or NEVER. */
uint64_t audio_next_event(void);
void audio_advance(void);

/* Every device is this folder. */
void files_set_root(const char *folder);

uint64_t display_next_frame(void);
void display_advance(void);

/* Makes the thread that runs the module's entry point, and gives it the CPU. */
void thread_boot(uint32_t entry, uint32_t gp, const void *arguments, uint32_t size);
int32_t thread_current(void);

/* The current thread waits for `object`. It is woken with TIMED_OUT after the microseconds that the
   word at `limit` holds, unless that address is 0. */
void thread_wait(const void *object, uint32_t count, uint32_t limit);

/* The thread that has waited longest for it, or 0, and the count that it gave. */
int32_t thread_waiting_for(const void *object, uint32_t *count);
void thread_wake(int32_t id, int32_t result);
void thread_wake_all(const void *object, int32_t result);

/* Takes the address at which the current thread would go on, and gives that of the one that should run. */
uint32_t thread_schedule(uint32_t pc);
