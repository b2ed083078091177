/* The link between the processors: the kernel's calls for it, and the I/O processor's end of remote calls. */
#include <string.h>

#include "arithmetic.h"
#include "ending.h"
#include "iop.h"

enum { STOP = 0x6B, STATUS = 0x76, SEND, RECEIVE, SET_REGISTER, GET_REGISTER };
enum { IOP_RECEIVER = 2, IOP_FLAGS = 4 };
enum { MOVE_RECEIVER = 0x80000000, SET_VARIABLE, START, RESTART, CALL_END = 0x80000008, BIND, CALL, FETCH };
enum { SIZES, DATA_ADDRESS, COMMAND, OPTION, FIRST_ARGUMENT, CLIENT = 7, PACKET_WORDS = 16 };
enum { BOUND_NUMBER = 8, FUNCTION = 8, REQUEST_SIZE, REPLY_ADDRESS, REPLY_SIZE, WANTS_END, SERVER };

#define KERNELS_REGISTERS 0x80000000u
#define ALL_READY 0x70000u
#define INTERRUPTS_THE_IOP 0x04
#define RECEIVER 0x19600u
#define MOST_SERVERS 8
#define MOST_JOBS 32
/* A tenth of a millisecond. */
#define DELAY 30000
#define BOOT_TIME (100 * DELAY)

static struct server servers[MOST_SERVERS];
static unsigned server_count;

/* A packet from the EE that is not yet answered. */
static struct job {
    uint32_t packet[PACKET_WORDS];
    struct call call;
    uint64_t due;
    bool exists;
} jobs[MOST_JOBS];

static uint32_t kernels_registers[3], ee_receiver, flags = ALL_READY;
static uint64_t boots_at = NEVER;
static bool is_receiving, calls_have_started;

#define MISUSE(...) end_with_crash(GDB_SIGSYS, cpu_pc(), __VA_ARGS__)

bool sif_is_receiving(void)
{
    return is_receiving;
}

void sif_offer(struct server server)
{
    if (server_count == MOST_SERVERS)
        end_not_modelled("more than %d servers on the I/O processor", MOST_SERVERS);
    server.buffer = server.buffer ?: iop_allocate(server.buffer_size);
    servers[server_count++] = server;
}

void sif_write(uint32_t address, const void *bytes, size_t size)
{
    if (address % 16 != 0)
        MISUSE("the I/O processor writes to the misaligned address 0x%08x", address);
    cpu_write(address % RAM_END, bytes, size);
    cpu_write(address % RAM_END + size, "\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA", -size % 16);
}

void sif_write_read_bytes(uint32_t address, const void *bytes, uint32_t size, uint32_t record, uint32_t unit)
{
    uint32_t head = size < unit ? size : -address % unit, tail = (size - head) % unit, middle = size - head - tail;
    struct { uint32_t sizes[2], places[2]; uint8_t bytes[2 * 64]; } ends = {{head, tail}, {address, address + size - tail}, {0}};
    memcpy(ends.bytes, bytes, head);
    memcpy(ends.bytes + unit, (const char *)bytes + size - tail, tail);
    if (middle > 0)
        sif_write(address + head, (const char *)bytes + head, middle);
    sif_write(record, &ends, 16 + 2 * unit);
}

static void deliver(uint32_t packet[PACKET_WORDS], uint32_t command)
{
    packet[SIZES] = 4 * PACKET_WORDS;
    packet[COMMAND] = command;
    sif_write(ee_receiver, packet, 4 * PACKET_WORDS);
    is_receiving = false;
    interrupts_raise(OF_THE_IOP);
}

const void *sif_fetch(struct call *call, uint32_t address, uint32_t size)
{
    if (call->fetched)
        return iop_memory(call->fetched, size);
    if (size > LARGEST_FETCH || !(call->fetched = iop_allocate(size + 16)))
        end_not_modelled("a write of %u bytes in one call", size);
    call->waits = true;
    deliver((uint32_t[PACKET_WORDS]){[CLIENT] = call->fetched, address, call->fetched, size}, FETCH);
    return NULL;
}

static void answer(struct job *job)
{
    const uint32_t *packet = job->packet;
    uint32_t end[PACKET_WORDS] = {[CLIENT] = packet[CLIENT], packet[COMMAND]};
    struct call *call = &job->call;
    if (packet[COMMAND] == CALL) {
        call->reply = call->result;
        call->server->serve(call);
        if (call->waits)
            return;
        if (call->fetched)
            iop_free(call->fetched);
        if (call->reply == call->result && packet[REPLY_SIZE] > sizeof call->result)
            MISUSE("a remote call asks for %u bytes of a shorter reply", packet[REPLY_SIZE]);
        if (call->reply && packet[REPLY_SIZE] > 0)
            sif_write(packet[REPLY_ADDRESS], call->reply, packet[REPLY_SIZE]);
    }
    for (unsigned i = 0; i < server_count && packet[COMMAND] == BIND; i++) {
        if (servers[i].number == packet[BOUND_NUMBER]) {
            end[CLIENT + 2] = 1 + i;
            end[CLIENT + 3] = servers[i].buffer;
        }
    }
    job->exists = false;
    if (packet[COMMAND] == START)
        deliver((uint32_t[PACKET_WORDS]){[FIRST_ARGUMENT + 1] = true}, SET_VARIABLE);
    else
        deliver(end, CALL_END);
}

uint64_t sif_advance(void)
{
    if (cpu_cycles >= boots_at) {
        flags = ALL_READY;
        boots_at = NEVER;
    }
    struct job *first = NULL;
    for (struct job *job = jobs; job < jobs + MOST_JOBS && is_receiving; job++)
        if (job->exists && !job->call.waits && (!first || job->due < first->due))
            first = job;
    if (first && cpu_cycles < first->due)
        return MIN(first->due, boots_at);
    if (first)
        answer(first);
    return boots_at;
}

static void add_job(const uint32_t *packet, struct call call)
{
    struct job *job = jobs;
    while (job->exists)
        if (++job == jobs + MOST_JOBS)
            MISUSE("more than %d packets wait for the I/O processor", MOST_JOBS);
    *job = (struct job){.call = call, .due = cpu_cycles + DELAY, .exists = true};
    memcpy(job->packet, packet, sizeof job->packet);
    interrupts_expect(job->due);
}

static void begin_call(const uint32_t *packet)
{
    if (packet[SERVER] - 1 >= server_count)
        MISUSE("a remote call to no server");
    const struct server *server = &servers[packet[SERVER] - 1];
    for (struct job *job = jobs; job < jobs + MOST_JOBS; job++)
        if (job->exists && job->call.server == server)
            MISUSE("a remote call to the server 0x%08x, which is busy", server->number);
    if (packet[REQUEST_SIZE] > server->buffer_size)
        MISUSE("a request of %u bytes, which is too long for the server 0x%08x", packet[REQUEST_SIZE], server->number);
    if (!packet[WANTS_END])
        end_not_modelled("a remote call without a packet at its end");
    add_job(packet, (struct call){.server = server, packet[FUNCTION], packet[REQUEST_SIZE], iop_memory(server->buffer, server->buffer_size)});
}

static void end_fetch(const uint32_t *packet)
{
    for (struct job *job = jobs; job < jobs + MOST_JOBS; job++) {
        if (job->exists && job->call.waits && job->call.fetched == packet[CLIENT] && packet[CLIENT + 1] == FETCH) {
            job->call.waits = false;
            interrupts_expect(job->due = cpu_cycles + DELAY);
            return;
        }
    }
    MISUSE("an answer to no request of the I/O processor");
}

static void start_calls(const uint32_t *packet)
{
    calls_have_started = true;
    sif_offer((struct server){.number = 0x80000001, .buffer_size = 0x448, .serve = serve_files});
    sif_offer((struct server){.number = 0x80000003, .buffer_size = 0x100, .serve = serve_heap});
    sif_offer((struct server){.number = 0x80000006, .buffer_size = 0x448, .serve = serve_loader});
    add_job(packet, (struct call){0});
}

static void restart(void)
{
    if (server_count > 3)
        end_not_modelled("restarting the I/O processor after it has loaded modules");
    calls_have_started = false;
    ee_receiver = server_count = 0;
    interrupts_expect(boots_at = cpu_cycles + BOOT_TIME);
}

static void obey(const uint32_t *packet)
{
    uint32_t command = packet[COMMAND];
    if (boots_at != NEVER)
        MISUSE("a packet for the I/O processor while it restarts");
    if (command == MOVE_RECEIVER || (command == START && packet[OPTION] == 0))
        ee_receiver = packet[FIRST_ARGUMENT];
    else if (command == RESTART)
        restart();
    else if (!ee_receiver || (command == START) == calls_have_started)
        MISUSE("the I/O processor's command 0x%08x comes out of turn", command);
    else if (command == START)
        start_calls(packet);
    else if (command == BIND)
        add_job(packet, (struct call){0});
    else if (command == CALL)
        begin_call(packet);
    else if (command == CALL_END)
        end_fetch(packet);
    else
        end_not_modelled("the I/O processor's command 0x%08x", command);
}

static void send(uint32_t transfers, unsigned count)
{
    for (; count > 0; count--, transfers += 16) {
        struct { uint32_t from, to, size, flags; } transfer;
        cpu_read(transfers, &transfer, sizeof transfer);
        if (transfer.from % 16 != 0 || transfer.to % 4 != 0)
            MISUSE("DMA from 0x%08x to the I/O processor's 0x%08x, which is misaligned", transfer.from, transfer.to);
        size_t size = roundup((size_t)transfer.size, 16);
        cpu_read(transfer.from, iop_memory(transfer.to, size), size);
        if (transfer.flags & INTERRUPTS_THE_IOP && transfer.to == RECEIVER)
            obey(iop_words(RECEIVER, PACKET_WORDS));
    }
}

static uint32_t use_register(uint32_t name, uint32_t value, bool is_write)
{
    if (name - KERNELS_REGISTERS < 3)
        return is_write ? kernels_registers[name - KERNELS_REGISTERS] = value : kernels_registers[name - KERNELS_REGISTERS];
    if (name == IOP_FLAGS)
        return flags &= is_write ? ~value : flags;
    if (name != IOP_RECEIVER || is_write)
        end_not_modelled("the link's register 0x%x", name);
    return RECEIVER;
}

bool sif_serve(int32_t number, uint32_t a, uint32_t b, int32_t *result)
{
    *result = 1;
    switch (number) {
    case STOP: is_receiving = false; break;
    case STATUS: *result = -1; break;
    case SEND:
    case -SEND: send(a, b); break;
    case RECEIVE:
    case -RECEIVE:
        is_receiving = true;
        interrupts_expect(cpu_cycles);
        break;
    case SET_REGISTER:
    case GET_REGISTER: *result = use_register(a, b, number == SET_REGISTER); break;
    default: return false;
    }
    return true;
}
