/* psp-gcc and its kin. Each runs the triple's program beside it, with the calling convention that pspsdk has. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "child.h"
#include "self.h"

int main(int count, char **given)
{
    struct words arguments = {0}, command = {0};
    for (int i = 1; i < count; i++)
        add_expanded(&arguments, given[i]);
    /* GCC would choose its libraries by either of two such options. */
    const char *abi = NULL;
    for (size_t i = 0; i < arguments.count; i++)
        abi = strncmp(arguments.list[i], "-mabi=", strlen("-mabi=")) == 0 ? arguments.list[i] : abi;

    add_word(&command, formatted("%s" TRIPLE "-" TOOL PROGRAM_SUFFIX, own_folder()));
    if (!abi)
        add_word(&command, abi = "-mabi=eabi");
    if (strcmp(TOOL, "as") == 0 && strcmp(abi, "-mabi=eabi") == 0)
        add_word(&command, "--defsym=.Leabi=1");
    for (size_t i = 0; i < arguments.count; i++)
        add_word(&command, arguments.list[i]);
    command.had_response_file = arguments.had_response_file;
#ifndef _WIN32
    /* Signals then reach the compiler itself. */
    if (!command.had_response_file) {
        execv(command.list[0], (char **)command.list);
        fail("cannot run %s: %s", command.list[0], strerror(errno));
    }
#endif
    return run(&command, NULL);
}
