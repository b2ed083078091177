#ifndef _ERRNO_H
#define _ERRNO_H

#include <sys/cdefs.h>

__BEGIN_DECLS
extern int errno;
__END_DECLS
#define errno errno

#define ENOMEM 12
#define EINVAL 22
#define EDOM 33
#define ERANGE 34
#define EOVERFLOW 75
#define EILSEQ 84

#endif
