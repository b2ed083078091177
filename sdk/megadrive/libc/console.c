/* Standard output as Gens KMod messages, one a line; docs/megadrive.md has the
 * protocol. The emulator gathers each message, so the line buffer takes no RAM. */
#include <md/system.h>

#include "runtime.h"

#define VDP_CONTROL (*(volatile uint16_t *)0xC00004)

enum {
    ESCAPE = 0x10,
    /* BlastEm overruns its heap on longer messages. */
    MESSAGE_LIMIT = 120,
    ESCAPE_LENGTH = 2,
};

static uint8_t message_length;

static inline void send(uint8_t byte)
{
    VDP_CONTROL = 0x9E00 | byte;
    message_length++;
}

static void send_escape(char code)
{
    send(ESCAPE);
    send(code);
}

static void end_message(void)
{
    send(0);
    message_length = 0;
}

static void end_unfinished_line(void)
{
    if (message_length != 0) {
        send_escape('c');
        end_message();
    }
}

static void write_byte(uint8_t byte)
{
    if (byte == '\n') {
        if (message_length == 0)
            send_escape('n');
        end_message();
        return;
    }
    /* Leaves room for this byte as an escape, and for the one that ends the message. */
    if (message_length > MESSAGE_LIMIT - 2 * ESCAPE_LENGTH)
        end_unfinished_line();
    if (byte == 0)
        send_escape('0');
    else if (byte == ESCAPE)
        send_escape('d');
    else
        send(byte);
}

void __md_console_write(const char *bytes, size_t count)
{
    while (count--) {
        uint16_t status = md_interrupts_disable();
        write_byte(*bytes++);
        md_interrupts_restore(status);
    }
}

void __md_console_flush(void)
{
    uint16_t status = md_interrupts_disable();
    end_unfinished_line();
    md_interrupts_restore(status);
}

void __md_console_begin_report(char kind)
{
    /* A crash may have cut a VDP command in half; reading the status drops it. */
    (void)VDP_CONTROL;
    /* Unconditional, as a crash may also have overwritten message_length. */
    send_escape('c');
    end_message();
    send_escape(kind);
}
