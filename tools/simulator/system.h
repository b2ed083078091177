/* What the folders unix and windows each supply. The calls on files fail as Unix's do, with -1 and errno. */
#pragma once

#include <stdbool.h>
#include <time.h>

/* Has the standard streams pass every byte as it is, and without delay. */
void system_start(void);

/* Calls the function once after this long, from a signal or another thread. 0 means never. */
void system_set_alarm(double seconds, void (*ring)(int));

time_t system_time_of(struct tm *in_utc);

/* Whether the machine takes this part of a path for the plain name of a file. */
bool system_is_name(const char *name, size_t length);

/* The file can be renamed or removed while it is open. A folder can be opened too, but not read. */
int system_open(const char *path, int flags);
bool system_is_open_as(const char *path, int file);
int system_remove_file(const char *path);
/* It refuses a path that ends in a dot. */
int system_remove_folder(const char *path);
/* As rename(), also where the new name is taken. */
int system_replace(const char *from, const char *to);
int system_make_folder(const char *path);

struct file_facts {
    bool is_folder, is_writable;
    long long size;
    time_t read, changed;
};

int system_describe(const char *path, struct file_facts *facts);
int system_set_writable(const char *path, bool is_writable);
/* NULL leaves a time as it is. */
int system_set_times(const char *path, const time_t *read, const time_t *changed);

/* Gives the path of a new folder, or NULL. */
char *system_make_temporary_folder(void);
