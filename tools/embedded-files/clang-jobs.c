#include "clang-jobs.h"

#include <string.h>

#include "child.h"
#include "text.h"

/* Each word has a space before it, and quotes round it. */
static struct words take_job(const char **rest)
{
    struct words job = {0};
    const char *at = *rest;
    while (starts_with(at, " \"")) {
        struct bytes word = {0};
        for (at += 2; *at && *at != '"'; at++) {
            at += at[0] == '\\' && at[1];
            append(&word, at, 1);
        }
        at += *at == '"';
        add_word(&job, text_of(word));
    }
    *rest = at;
    return job;
}

struct jobs jobs_of(const struct words *command)
{
    struct words question = {0};
    ADD_WORDS(&question, command->list[0], "-###", "-Qunused-arguments");
    add_words(&question, command->list + 1);
    struct bytes answer = {0}, jobs = {0};
    if (run(&question, &answer) != 0)
        return (struct jobs){0};
    for (const char *at = text_of(answer); (at = strchr(at, '\n'));) {
        at++;
        struct words job = take_job(&at);
        if (job.count > 1)
            append(&jobs, &job, sizeof job);
    }
    return (struct jobs){(struct words *)jobs.data, jobs.size / sizeof(struct words)};
}
