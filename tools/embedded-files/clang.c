/* TRIPLE-clang and TRIPLE-clang++. They run Clang, and add the files that .incbin and .include read to the
 * dependencies that it writes. Its own assembler does not tell them, so GNU as is asked. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "child.h"
#include "clang-jobs.h"
#include "rule.h"
#include "self.h"
#include "text.h"

struct source {
    struct rule rule;
    struct embedded embedded;
};

static const char *clang(void)
{
    return formatted("%s" TOOL PROGRAM_SUFFIX, own_folder());
}

static bool writes_dependencies(const struct words *given)
{
    bool is_asked = false;
    for (size_t at = 1; at < given->count; at++) {
        const char *word = given->list[at];
        is_asked |= !strcmp(word, "-MD") || !strcmp(word, "-MMD") || starts_with(word, "-Wp,-M") ||
                    !strcmp(word, "--write-dependencies") || !strcmp(word, "--write-user-dependencies");
    }
    return is_asked && !place_of(given, "-E") && !place_of(given, "-###");
}

/* An assembler's follows its output, and may have options after it. */
static const char *input_of(const struct words *job)
{
    size_t output = place_of(job, "-o"), last = job->count - 1;
    return job->list[output && output + 2 < last && !place_of(job, "-cc1") ? output + 2 : last];
}

static const char *output_of(const struct words *job)
{
    size_t at = place_of(job, "-o");
    return at ? job->list[at + 1] : "";
}

/* What comes of the job in the end. */
static const char *last_output_of(struct jobs jobs, const struct words *job)
{
    const char *output = output_of(job);
    while (++job < jobs.list + jobs.count)
        output = strcmp(input_of(job), output) ? output : output_of(job);
    return output;
}

/* Zero for a job that leads to no code, such as that of a precompiled header. */
static size_t place_of_action(const struct words *job)
{
    return place_of(job, "-emit-obj") ?: place_of(job, "-emit-llvm-bc") ?: place_of(job, "-emit-llvm")
           ?: place_of(job, "-S") ?: place_of(job, "-E");
}

static bool assembles_a_source(struct jobs jobs, const struct words *job)
{
    for (const struct words *earlier = jobs.list; earlier < job; earlier++) {
        if (!strcmp(output_of(earlier), input_of(job)))
            return false;
    }
    const char *program = file_name(job->list[0]);
    return place_of(job, "-cc1as") || !strcmp(program, "as" PROGRAM_SUFFIX) || !strcmp(program, TRIPLE "-as" PROGRAM_SUFFIX);
}

/* What decides which files are read. The folders are in the order that Clang searches them. */
static struct words assembler_options(struct jobs jobs)
{
    static const char *const options[][2] = {
        {"-I", "-I"},
        {"-iquote", "-I"},
        {"-isystem", "-I"},
        {"-defsym", "--defsym="},
        {"--defsym=", "--defsym="},
        {"--defsym", "--defsym="},
    };
    struct words words = {0};
    for (size_t kind = 0; kind < sizeof options / sizeof *options; kind++) {
        for (const struct words *job = jobs.list; job < jobs.list + jobs.count; job++) {
            bool reads_assembly = !starts_with(file_name(job->list[0]), "ld");
            for (size_t at = 1; reads_assembly && at < job->count; at++) {
                const char *value = take_value(job, &at, options[kind][0]);
                if (value && *value != '=')
                    ADD_WORDS(&words, "-Xassembler", formatted("%s%s", options[kind][1], value));
            }
        }
    }
    return words;
}

/* Runs the compiler's job with another action, and with `asm` left as it was written. */
static bool translates(const struct words *job, const char *action, const char *output)
{
    /* The job may be too long for a command line. */
    struct words command = {.had_response_file = true};
    add_word(&command, clang());
    size_t old_action = place_of_action(job);
    for (size_t at = place_of(job, "-cc1"); at < job->count; at++) {
        const char *word = job->list[at];
        if (!starts_with(word, "-flto") && !starts_with(word, "-debug-info-kind=") && strcmp(word, "-faddrsig"))
            add_word(&command, at == old_action ? action : word);
    }
    const char *unwanted_rule = new_temporary_file();
    ADD_WORDS(&command, "-no-integrated-as", "-w", "-P", "-dependency-file", unwanted_rule, "-o", output);
    bool has_succeeded = succeeds(&command);
    remove(unwanted_rule);
    return has_succeeded;
}

static bool file_may_embed(const char *path)
{
    struct bytes text = read_file(path, 2047);
    bool embeds = may_embed(&text);
    free(text.data);
    return embeds;
}

static struct embedded embedded_by_compiling(const struct words *job, const struct words *options)
{
    struct embedded embedded = {.is_unknown = true};
    const char *text = new_temporary_file();
    if (translates(job, "-E", text)) {
        if (!file_may_embed(text))
            embedded.is_unknown = false;
        else if (place_of(job, "assembler-with-cpp") || translates(job, "-S", text))
            embedded = ask_assembler(own_folder(), options, "assembler", text);
    }
    remove(text);
    return embedded;
}

/* False for a job that does not begin with a source. A pipe cannot be read twice, so its files stay unknown. */
static bool examine(const struct words *given, struct jobs jobs, const struct words *job, struct source *source)
{
    const char *input = input_of(job);
    bool can_be_read = is_a_file(input) && strcmp(input, "/dev/stdin"), is_empty = !strcmp(input, "/dev/null");
    struct words options = assembler_options(jobs);
    *source = (struct source){.rule = rule_asked_for(given), .embedded.is_unknown = !can_be_read && !is_empty};
    size_t rule_file = place_of(job, "-dependency-file");
    if (rule_file && place_of_action(job)) {
        source->rule.file = job->list[rule_file + 1];
        source->rule.has_empty_rules = place_of(job, "-MP");
        if (can_be_read)
            source->embedded = embedded_by_compiling(job, &options);
    } else if (assembles_a_source(jobs, job)) {
        source->rule.is_unwritten = place_of(given, "-c");
        if (can_be_read && file_may_embed(input))
            source->embedded = ask_assembler(own_folder(), &options, "assembler", input);
        if (can_be_read)
            add_word(&source->embedded.names, input);
    } else {
        return false;
    }
    source->rule.output = source->rule.output ?: last_output_of(jobs, job);
    return true;
}

/* It follows the others, but every word after -- is a file. */
static void add_option(struct words *command, const char *option)
{
    size_t at = place_of(command, "--") ?: command->count;
    add_word(command, option);
    memmove(command->list + at + 1, command->list + at, (command->count - 1 - at) * sizeof *command->list);
    command->list[at] = option;
}

int main(int count, char **words)
{
    struct words given = {0}, command = {0};
    for (int at = 0; at < count; at++)
        (words[at][0] == '@' && is_a_file(words[at] + 1) ? add_expanded : add_word)(&given, words[at]);
    add_word(&command, clang());
    /* Such an option must come first. */
    if (given.count < 2 || !starts_with(given.list[1], "-cc1"))
        add_word(&command, "--target=" TRIPLE);
    add_words(&command, (const char **)words + 1);

    /* This comes first, so that Clang's real run writes its notes and reports last. */
    struct jobs jobs = writes_dependencies(&given) ? jobs_of(&command) : (struct jobs){0};
    struct source sources[jobs.count + 1], *end = sources;
    for (const struct words *job = jobs.list; job < jobs.list + jobs.count; job++) {
        if (!examine(&given, jobs, job, end) || !(end->embedded.names.count || end->embedded.is_unknown))
            continue;
        /* ThinLTO's cache would give the old bytes again, since the bitcode is the same. */
        if (place_of(job, "-flto=thin"))
            add_option(&command, "-flto=full");
        /* Clang would call the options of dependencies unused. */
        if (end->rule.is_unwritten)
            add_option(&command, "-Qunused-arguments");
        end++;
    }
#ifndef _WIN32
    /* Signals then reach the compiler itself. */
    if (end == sources) {
        execv(command.list[0], (char **)command.list);
        fail("cannot run %s: %s", command.list[0], strerror(errno));
    }
#endif
    int status = run(&command, NULL);
    for (const struct source *source = sources; status == 0 && source < end; source++)
        add_to_rule(&source->rule, &source->embedded);
    return status;
}
