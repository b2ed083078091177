/* The kernel calls that the SDK makes. */
#include <libgen.h>
#include <stdio.h>
#include <string.h>

#include "ending.h"
#include "program.h"
#include "ps2.h"

enum {
    SET_GS_CRT = 0x02, EXIT = 0x04, ADD_INTERRUPT_HANDLER = 0x10, ADD_DMA_HANDLER = 0x12, ENABLE_INTERRUPT = 0x14, ENABLE_DMA_INTERRUPT = 0x16,
    SETUP_THREAD = 0x3C, SETUP_HEAP, END_OF_HEAP, FLUSH_CACHE = 0x64, GS_GET_IMR = 0x70, GS_PUT_IMR, GET_MEMORY_SIZE = 0x7F,
};

#define CYCLES_IN_A_CALL 100
#define AUTOMATIC 0xFFFFFFFFu
/* In the memory below a program, where ps2link lives. A thread's ID comes first. */
#define PS2LINKS_BLOCK 0x000F0000u

static uint32_t stack_bottom, heap_end, gs_interrupt_mask = 0xFF00;

#define MOST_WORDS 16

/* As a program gets them, except that the words count from the text's start. */
static struct arguments {
    uint32_t count, words[MOST_WORDS];
    char text[256];
} arguments;

static void hand_over_arguments(uint32_t place)
{
    struct arguments given = arguments;
    for (unsigned i = 0; i < given.count; i++)
        given.words[i] += place + offsetof(struct arguments, text);
    cpu_write(place, &given, sizeof given);
}

uint32_t machine_load(int count, char **words)
{
    size_t used = snprintf(arguments.text, sizeof arguments.text, "host:%.32s", basename(words[0])) + 1;
    for (arguments.count = 1; (int)arguments.count < count; arguments.count++) {
        const char *word = words[arguments.count];
        if (arguments.count == MOST_WORDS || used + strlen(word) >= sizeof arguments.text)
            end_with_error("the PlayStation 2 takes 15 arguments, and 256 bytes with the program's name\nhelp: give fewer");
        arguments.words[arguments.count] = used;
        used += strlen(strcpy(arguments.text + used, word)) + 1;
    }
    if (options.as_ps2link) {
        hand_over_arguments(PS2LINKS_BLOCK + 4);
        cpu_set_gpr(A0, PS2LINKS_BLOCK);
        arguments.count = 0;
    }
    files_set_root(options.files ? options.files : dirname(strdup(words[0])));
    return program_load(ET_EXEC, 0);
}

static uint32_t setup_thread(uint32_t stack, uint32_t size, uint32_t place)
{
    if (place)
        hand_over_arguments(place);
    stack_bottom = stack == AUTOMATIC ? RAM_END - size : stack;
    threads_set_up_first(stack_bottom, size, cpu_gpr(A0 + 4));
    return stack_bottom + size - CONTEXT_SIZE;
}

static uint32_t serve(int32_t number, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    int32_t result;
    if (threads_serve(number, a, b, &result) || sif_serve(number, a, b, &result))
        return result;
    switch (number) {
    case SET_GS_CRT: video_set_mode(a, b); return 0;
    case EXIT: end_with_status(a);
    case ADD_INTERRUPT_HANDLER: return a < FIRST_CHANNEL - 1 ? interrupts_add_handler(a, b, c, d) : -1;
    case ADD_DMA_HANDLER: return interrupts_add_handler(FIRST_CHANNEL + a, b, c, d);
    case ENABLE_DMA_INTERRUPT: return interrupts_enable(FIRST_CHANNEL + a);
    case ENABLE_INTERRUPT: return interrupts_enable(a);
    case SETUP_THREAD: return setup_thread(b, c, d);
    case SETUP_HEAP: return heap_end = b == AUTOMATIC ? stack_bottom : a + b;
    case END_OF_HEAP: return heap_end;
    case FLUSH_CACHE: return 0;
    case GS_GET_IMR: return gs_interrupt_mask;
    case GS_PUT_IMR: gs_interrupt_mask = a; return 0;
    case GET_MEMORY_SIZE: return RAM_END;
    default: end_not_modelled("the kernel call %d", number);
    }
}

uint32_t machine_system_call(uint32_t address)
{
    if (interrupts_is_return(address))
        return interrupts_dispatch(0);
    int32_t number = cpu_gpr(V1);
    if (interrupts_handler_runs() && number >= 0 && number != EXIT)
        end_with_crash(GDB_SIGSYS, address, "the kernel call %d, which is for threads, in an interrupt handler", number);
    cpu_cycles += CYCLES_IN_A_CALL;
    cpu_set_gpr(V0, (int32_t)serve(number, cpu_gpr(A0), cpu_gpr(A1), cpu_gpr(A2), cpu_gpr(A3)));
    return interrupts_handler_runs() ? address + 4 : interrupts_dispatch(address + 4);
}
