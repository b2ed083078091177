#ifndef _CTYPE_H
#define _CTYPE_H

#include <sys/cdefs.h>

__BEGIN_DECLS
int isalnum(int) __NOTHROW;
int isalpha(int) __NOTHROW;
int isblank(int) __NOTHROW;
int iscntrl(int) __NOTHROW;
int isdigit(int) __NOTHROW;
int isgraph(int) __NOTHROW;
int islower(int) __NOTHROW;
int isprint(int) __NOTHROW;
int ispunct(int) __NOTHROW;
int isspace(int) __NOTHROW;
int isupper(int) __NOTHROW;
int isxdigit(int) __NOTHROW;
int tolower(int) __NOTHROW;
int toupper(int) __NOTHROW;
__END_DECLS

#endif
