#ifndef _SETJMP_H
#define _SETJMP_H

#include <sys/cdefs.h>

typedef long jmp_buf[13];

__BEGIN_DECLS
int setjmp(jmp_buf) __NOTHROW __attribute__((__returns_twice__));
void longjmp(jmp_buf, int) __NOTHROW __NORETURN;
__END_DECLS
#define setjmp setjmp

#endif
