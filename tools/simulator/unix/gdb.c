#include "gdb.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "ending.h"
#include "machine.h"

#define LONGEST_PACKET 4096
#define MOST_BREAKPOINTS 256
#define INSTRUCTIONS_BETWEEN_POLLS 65536
#define CONTROL_C 3

/* GDB's numbers. The registers from FIR on read as 0. */
enum { STATUS = 32, LO, HI, BAD_ADDRESS, CAUSE, PC, F0, FCSR = F0 + 32, FIR, REGISTERS = 90 };

static int gdb = -1;
static uint32_t breakpoints[MOST_BREAKPOINTS];
static unsigned breakpoint_count;
static bool is_stepping = true, awaits_stop, has_jumped;

static void leave(void)
{
    close(gdb);
    gdb = -1;
}

/* A GDB that has gone sends no more than the end of a packet. */
static unsigned char next_byte(void)
{
    unsigned char byte;
    if (gdb >= 0 && read(gdb, &byte, 1) == 1)
        return byte;
    leave();
    return '#';
}

static bool receive(char packet[LONGEST_PACKET + 1])
{
    while (gdb >= 0 && next_byte() != '$')
        continue;
    size_t length = 0;
    for (char byte; (byte = next_byte()) != '#';)
        if (length < LONGEST_PACKET)
            packet[length++] = byte;
    packet[length] = '\0';
    /* A socket needs no checksum. */
    next_byte();
    next_byte();
    return write(gdb, "+", 1) == 1;
}

static void answer(const char *packet)
{
    unsigned char sum = 0;
    for (const char *byte = packet; *byte; byte++)
        sum += *byte;
    dprintf(gdb, "$%s#%02x", packet, sum);
}

static char *to_hex(char *text, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        text += sprintf(text, "%02x", ((const unsigned char *)bytes)[i]);
    return text;
}

static bool from_hex(void *bytes, size_t size, const char *text)
{
    for (size_t i = 0; i < size; i++)
        if (sscanf(text + 2 * i, "%2hhx", (unsigned char *)bytes + i) != 1)
            return false;
    return true;
}

static int unicorn_name(uint64_t number)
{
    switch (number) {
    case 0 ... 31: return UC_MIPS_REG_0 + number;
    case F0 ... F0 + 31: return UC_MIPS_REG_F0 + number - F0;
    case LO: return UC_MIPS_REG_LO;
    case HI: return UC_MIPS_REG_HI;
    case PC: return UC_MIPS_REG_PC;
    case FCSR: return UC_MIPS_REG_FCSR;
    default: return UC_MIPS_REG_INVALID;
    }
}

static bool write_register(uint64_t number, const char *text)
{
    uint64_t value = 0;
    if (number == 0 || !unicorn_name(number) || !from_hex(&value, machine_register_bytes, text))
        return false;
    has_jumped |= number == PC;
    cpu_set_register(unicorn_name(number), machine_register_bytes == 4 ? (uint64_t)(int32_t)value : value);
    return true;
}

static uint32_t *breakpoint_at(uint32_t address)
{
    for (unsigned i = 0; i < breakpoint_count; i++)
        if (breakpoints[i] == address)
            return &breakpoints[i];
    return NULL;
}

static bool set_breakpoint(uint32_t address, bool is_on)
{
    uint32_t *known = breakpoint_at(address);
    if (known)
        *known = breakpoints[--breakpoint_count];
    if (is_on && breakpoint_count == MOST_BREAKPOINTS)
        return false;
    if (is_on)
        breakpoints[breakpoint_count++] = address;
    return true;
}

static const char *look_or_change(const char *packet)
{
    static char text[LONGEST_PACKET + 1];
    unsigned char bytes[LONGEST_PACKET / 2];
    char *rest;
    uint64_t first = strtoull(packet + !!*packet, &rest, 16), second = strtoull(rest + !!*rest, &rest, 16);
    *text = '\0';
    switch (*packet) {
    case 'g':
        rest = text;
        for (unsigned i = 0; i < REGISTERS; i++)
            rest = to_hex(rest, &(uint64_t){unicorn_name(i) ? cpu_register(unicorn_name(i)) : 0}, machine_register_bytes);
        return text;
    case 'P': return strchr(packet, '=') && write_register(first, strchr(packet, '=') + 1) ? "OK" : "E01";
    case 'm':
        if (second > sizeof bytes || !cpu_try_read(first, bytes, second))
            return "E01";
        to_hex(text, bytes, second);
        return text;
    case 'M':
        return second <= sizeof bytes && *rest && from_hex(bytes, second, rest + 1) && cpu_try_write(first, bytes, second) ? "OK" : "E01";
    case 'Z':
    case 'z': return first > 1 ? "" : set_breakpoint(second, *packet == 'Z') ? "OK" : "E01";
    default: return strncmp(packet, "qSupported", strlen("qSupported")) == 0 ? "PacketSize=1000" : "";
    }
}

static void stop(enum gdb_signal signal)
{
    char packet[LONGEST_PACKET + 1], reason[8];
    snprintf(reason, sizeof reason, "S%02x", (unsigned char)signal);
    if (awaits_stop)
        answer(reason);
    while (receive(packet)) {
        switch (*packet) {
        case 'c':
        case 'C':
        case 's':
        case 'S':
            is_stepping = *packet == 's' || *packet == 'S';
            awaits_stop = true;
            return;
        case 'D':
            answer("OK");
            leave();
            return;
        case 'k': exit(EXIT_SUCCESS);
        default: answer(*packet == '?' ? reason : look_or_change(packet));
        }
    }
}

static bool is_interrupted(void)
{
    static unsigned count;
    return ++count % INSTRUCTIONS_BETWEEN_POLLS == 0 && poll(&(struct pollfd){gdb, POLLIN, 0}, 1, 0) > 0 && next_byte() == CONTROL_C;
}

static void visit(uint32_t address)
{
    /* Setting the program counter starts its instruction afresh, and GDB knows that it is there. */
    if (gdb < 0 || has_jumped)
        has_jumped = false;
    else if (is_stepping || breakpoint_at(address))
        stop(GDB_SIGTRAP);
    else if (is_interrupted())
        stop(GDB_SIGINT);
}

void gdb_wait(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (bind(listener, (void *)&address, sizeof address) != 0 || listen(listener, 1) != 0 || (gdb = accept(listener, NULL, NULL)) < 0)
        end_with_error("cannot wait for GDB at %s: %s", path, strerror(errno));
    signal(SIGPIPE, SIG_IGN);
    cpu_watch(visit);
}

void gdb_report_crash(enum gdb_signal signal)
{
    char packet[8];
    if (gdb < 0)
        return;
    stop(signal);
    snprintf(packet, sizeof packet, "X%02x", (unsigned char)signal);
    answer(packet);
    leave();
}

void gdb_report_exit(int status)
{
    char packet[8];
    snprintf(packet, sizeof packet, "W%02x", (unsigned char)status);
    if (gdb >= 0)
        answer(packet);
}
