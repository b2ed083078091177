/* For a program that runs another of its bundle. */
#pragma once

#ifdef _WIN32
#define PROGRAM_SUFFIX ".exe"
#else
#define PROGRAM_SUFFIX ""
#endif

/* It ends with a slash. */
char *own_folder(void);
