/* The interrupt controller, the kernel's calling of handlers, and the passing of time. */

#include "arithmetic.h"
#include "ending.h"
#include "ps2.h"

#define MOST_HANDLERS 128
#define AT_THE_END (-1)
/* The kernel's own page of a program's memory has the handlers' stack, and the code that they return to. */
#define HANDLERS_STACK 0x00081FC0u
#define HANDLERS_RETURN 0x00081FE0u
#define SYSCALL 0x0000000Cu

static struct handler {
    struct handler *next;
    uint32_t function, argument, gp;
} handlers[MOST_HANDLERS], *chains[INTERRUPTS], *running;
static unsigned handler_count, running_cause;

uint32_t interrupts_pending, interrupts_enabled;

bool interrupts_handler_runs(void) { return running; }
bool interrupts_is_return(uint32_t address) { return running && address == HANDLERS_RETURN; }

static bool is_due(void)
{
    return interrupts_pending & interrupts_enabled && core_interrupts_are_on();
}

void interrupts_notice(void)
{
    if (!running && (is_due() || threads_need_switch()))
        cpu_next_event = 0;
}

void interrupts_expect(uint64_t cycle)
{
    cpu_next_event = MIN(cpu_next_event, cycle);
}

void interrupts_raise(unsigned cause)
{
    interrupts_pending |= 1u << cause;
    interrupts_notice();
}

int32_t interrupts_add_handler(uint32_t cause, uint32_t function, int32_t next, uint32_t argument)
{
    if (cause >= INTERRUPTS || handler_count == MOST_HANDLERS)
        return -1;
    if (next != 0 && next != AT_THE_END)
        end_not_modelled("adding a handler between others");
    struct handler **link = &chains[cause];
    while (next == AT_THE_END && *link)
        link = &(*link)->next;
    handlers[handler_count] = (struct handler){*link, function, argument, cpu_gpr(GP)};
    *link = &handlers[handler_count];
    cpu_write(HANDLERS_RETURN, &(uint32_t){SYSCALL}, sizeof(uint32_t));
    return ++handler_count;
}

int32_t interrupts_enable(uint32_t cause)
{
    if (cause != VBLANK_START && cause != VBLANK_END && cause - FIRST_TIMER > 2 && cause != OF_THE_GIF && cause != OF_THE_IOP)
        end_not_modelled("the interrupt %s%u", cause < FIRST_CHANNEL ? "" : "of the DMA channel ", cause % FIRST_CHANNEL);
    bool was_off = !(interrupts_enabled >> cause & 1);
    interrupts_enabled |= 1u << cause;
    return was_off;
}

static uint32_t enter_handler(void)
{
    core_switch_interrupts(false);
    cpu_set_gpr(A0, running_cause % FIRST_CHANNEL);
    cpu_set_gpr(A1, (int32_t)running->argument);
    cpu_set_gpr(GP, running->gp);
    cpu_set_gpr(SP, HANDLERS_STACK);
    cpu_set_gpr(RA, HANDLERS_RETURN);
    return running->function;
}

/* Gives the cycle of the next event that could wake a thread. */
static uint64_t pass_time(void)
{
    uint64_t transfer = dma_advance(), frame = video_advance(), timer = timers_advance(), packet = sif_advance();
    uint64_t device = MIN(transfer, MIN(timer, packet));
    cpu_next_event = MIN(frame, device);
    return options.frames || interrupts_enabled & (1 << VBLANK_START | 1 << VBLANK_END) ? cpu_next_event : device;
}

uint32_t interrupts_dispatch(uint32_t pc)
{
    if (running) {
        /* A negative result keeps the interrupt from the later handlers. */
        running = (int32_t)cpu_gpr(V0) < 0 ? NULL : running->next;
        if (running)
            return enter_handler();
        threads_keep_floats();
        core_switch_interrupts(true);
    } else if (is_due() || threads_need_switch()) {
        threads_suspend(pc);
    } else {
        return pc;
    }
    for (;; cpu_cycles = cpu_next_event) {
        bool can_wake = pass_time() != NEVER;
        while (is_due()) {
            running_cause = __builtin_ctz(interrupts_pending & interrupts_enabled);
            interrupts_pending &= ~(1u << running_cause);
            if ((running = chains[running_cause]))
                return enter_handler();
        }
        if ((pc = threads_resume()))
            return pc;
        if (!can_wake)
            threads_report_deadlock();
    }
}

void machine_event(uint32_t next_instruction)
{
    pass_time();
    uint32_t pc = running ? next_instruction : interrupts_dispatch(next_instruction);
    if (pc != next_instruction)
        cpu_set_register(UC_MIPS_REG_PC, pc);
}
