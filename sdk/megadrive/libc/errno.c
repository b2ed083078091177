#include <errno.h>
#include <string.h>

#include "runtime.h"

REPLACEABLE int errno;

REPLACEABLE char *strerror(int error)
{
    switch (error) {
    case 0: return "Success";
    case ENOMEM: return "Cannot allocate memory";
    case EINVAL: return "Invalid argument";
    case EDOM: return "Numerical argument out of domain";
    case ERANGE: return "Numerical result out of range";
    case EOVERFLOW: return "Value too large for defined data type";
    case EILSEQ: return "Invalid or incomplete multibyte or wide character";
    default: return "Unknown error";
    }
}
