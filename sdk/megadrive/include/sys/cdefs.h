/* What the C library's headers share. */
#ifndef _SYS_CDEFS_H
#define _SYS_CDEFS_H

#ifdef __cplusplus
#define __BEGIN_DECLS extern "C" {
#define __END_DECLS }
#if __cplusplus >= 201103L
#define __NOTHROW noexcept
#else
#define __NOTHROW throw()
#endif
#else
#define __BEGIN_DECLS
#define __END_DECLS
#define __NOTHROW __attribute__((__nothrow__))
#endif

#define __NORETURN __attribute__((__noreturn__))

#endif
