/* The macros of BSD's <sys/param.h>, which Windows lacks. */
#pragma once

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define howmany(size, unit) (((size) + (unit) - 1) / (unit))
#define roundup(size, unit) (howmany(size, unit) * (unit))
