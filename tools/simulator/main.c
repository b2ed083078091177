/* Runs a console's program without its firmware. `kiln run` starts it. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "ending.h"
#include "gdb.h"
#include "machine.h"
#include "pad.h"
#include "program.h"
#include "system.h"

static _Noreturn void show_usage(const char *name)
{
    fprintf(stderr, "usage: %s [--timeout SECONDS] [--frames N] [--screenshot FILE.bmp] [--audio FILE.wav] [--pad FILE]"
                    " [--saves FOLDER] [--files FOLDER] [--pal] [--gdb SOCKET] [--ps2link] PROGRAM [ARGUMENT...]\n", name);
    exit(2);
}

static double number(const char *name)
{
    char *end;
    double value = strtod(optarg, &end);
    if (end == optarg || *end || !(value >= 0 && value <= 1e12))
        show_usage(name);
    return value;
}

static void read_options(int count, char **words)
{
    static const struct option known[] = {
        {"timeout", required_argument, NULL, 't'},
        {"frames", required_argument, NULL, 'f'},
        {"screenshot", required_argument, NULL, 's'},
        {"audio", required_argument, NULL, 'a'},
        {"pad", required_argument, NULL, 'p'},
        {"saves", required_argument, NULL, 'v'},
        {"files", required_argument, NULL, 'i'},
        {"pal", no_argument, NULL, 'e'},
        {"gdb", required_argument, NULL, 'g'},
        {"ps2link", no_argument, NULL, 'l'},
        {0},
    };
    for (int option; (option = getopt_long(count, words, "+", known, NULL)) != -1;) {
        switch (option) {
        case 't': options.timeout_seconds = number(words[0]); break;
        case 'f': options.frames = number(words[0]); break;
        case 's': options.screenshot = optarg; break;
        case 'a': options.audio = optarg; break;
        case 'p': pad_read_script(optarg); break;
        case 'v': options.saves = optarg; break;
        case 'i': options.files = optarg; break;
        case 'e': options.is_pal = true; break;
        case 'g': options.gdb_socket = optarg; break;
        case 'l': options.as_ps2link = true; break;
        default: show_usage(words[0]);
        }
    }
    if (optind == count)
        show_usage(words[0]);
}

int main(int count, char **words)
{
    system_start();
    read_options(count, words);
    cpu_open();
    machine_start();
    program_open(words[optind]);
    uint32_t entry = machine_load(count - optind, words + optind);
    if (options.gdb_socket)
        gdb_wait(options.gdb_socket);
    system_set_alarm(options.timeout_seconds, cpu_time_out);
    cpu_run(entry);
}
