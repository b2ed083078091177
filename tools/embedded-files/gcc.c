/* GCC runs this after the assembler, when it writes dependencies. It adds the files that .incbin and
 * .include read, so every build system sees them. sdk/embedded-files has the command. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "rule.h"
#include "self.h"
#include "text.h"

/* An object with this symbol has no machine code: its `asm` is assembled only at the link. */
static bool is_only_for_lto(const struct bytes *object)
{
    static const char symbol[] = "__gnu_lto_slim";
    for (size_t at = 0; at + sizeof symbol <= object->size; at++) {
        if (!memcmp(object->data + at, symbol, sizeof symbol))
            return true;
    }
    return false;
}

/* Gives the stream's packed size, or 0 if none begins here. */
static size_t unpack(unsigned char *start, size_t size, struct bytes *text)
{
    z_stream stream = {.next_in = start, .avail_in = size};
    if (inflateInit(&stream) != Z_OK)
        fail("there is not enough memory");
    int status;
    do {
        unsigned char piece[1 << 16];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        append(text, piece, sizeof piece - stream.avail_out);
    } while (status == Z_OK);
    inflateEnd(&stream);
    return status == Z_STREAM_END ? size - stream.avail_in : 0;
}

/* Each of LTO's sections is a zlib stream, as GCC is built without zstd. Their checksums tell them from other bytes. */
static bool lto_may_embed(const struct bytes *object)
{
    enum { FIRST_BYTE_OF_A_STREAM = 0x78 };
    for (size_t at = 0; at < object->size;) {
        struct bytes text = {0};
        size_t size = object->data[at] == FIRST_BYTE_OF_A_STREAM ? unpack(object->data + at, object->size - at, &text) : 0;
        bool embeds = size && may_embed(&text);
        free(text.data);
        if (embeds)
            return true;
        at += size ?: 1;
    }
    return false;
}

/* GCC's words follow --lto, and the assembler's follow --as. A listing would replace the user's. */
static struct words options_for_lto(const struct words *command)
{
    struct words options = {0};
    size_t assemblers = place_of(command, "--as");
    for (size_t at = place_of(command, "--lto") + 1; at < command->count; at++) {
        if (at < assemblers)
            add_word(&options, command->list[at]);
        else if (at > assemblers && !starts_with(command->list[at], "-a"))
            ADD_WORDS(&options, "-Xassembler", command->list[at]);
    }
    return options;
}

static const char *value_of(const struct words *command, const char *option)
{
    size_t at = place_of(command, option);
    return at ? command->list[at + 1] : NULL;
}

int main(int count, char **given)
{
    struct words command = {.list = (const char **)given, .count = count};
    size_t lto = place_of(&command, "--lto");
    struct rule rule = rule_asked_for(&(struct words){.list = command.list, .count = lto ?: command.count});
    rule.is_unwritten = place_of(&command, "--unprocessed");
    const char *assembler_rule = value_of(&command, "--rule"), *object = value_of(&command, "--object") ?: rule.output;
    if (!rule.output || !assembler_rule)
        fail("usage: embedded-files --rule ASSEMBLER_RULE [--temporary INPUT] [--unprocessed] [-M OPTION...] -o OUTPUT\n"
             "                      [[--object OBJECT] --lto OPTION... --as OPTION...]");
    if (!is_a_file(assembler_rule))
        return 0;

    struct embedded embedded = read_assembler_rule(assembler_rule, value_of(&command, "--temporary") ?: "");
    struct bytes bytes = lto && is_a_file(object) ? read_file(object, 2047) : (struct bytes){0};
    if (is_only_for_lto(&bytes) && lto_may_embed(&bytes)) {
        /* This program is in TRIPLE/bin. */
        const char *folder = formatted("%s../../bin/", own_folder());
        struct words options = options_for_lto(&command);
        embedded = ask_assembler(folder, &options, "lto", object);
    }
    add_to_rule(&rule, &embedded);
    return 0;
}
