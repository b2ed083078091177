/* Up to ERANGE, every Unix has the same numbers. */
#include "system.h"

static const struct { short newlib, mips_linux; } errors[] = {
    {ENOMSG, 35}, {EIDRM, 36}, {EDEADLK, 45}, {ENOLCK, 46}, {ENOSTR, 60}, {ENODATA, 61}, {ETIME, 62}, {ENOSR, 63},
    {ENOLINK, 67}, {EPROTO, 71}, {EMULTIHOP, 74}, {EBADMSG, 77}, {ENAMETOOLONG, 78}, {EOVERFLOW, 79}, {EILSEQ, 88},
    {ENOSYS, 89}, {ELOOP, 90}, {ENOTEMPTY, 93}, {ENOTSOCK, 95}, {EDESTADDRREQ, 96}, {EMSGSIZE, 97}, {EPROTOTYPE, 98},
    {ENOPROTOOPT, 99}, {EPROTONOSUPPORT, 120}, {ENOTSUP, 122}, {EOPNOTSUPP, 122}, {EPFNOSUPPORT, 123}, {EAFNOSUPPORT, 124},
    {EADDRINUSE, 125}, {EADDRNOTAVAIL, 126}, {ENETDOWN, 127}, {ENETUNREACH, 128}, {ENETRESET, 129}, {ECONNABORTED, 130},
    {ECONNRESET, 131}, {ENOBUFS, 132}, {EISCONN, 133}, {ENOTCONN, 134}, {ETOOMANYREFS, 144}, {ETIMEDOUT, 145},
    {ECONNREFUSED, 146}, {EHOSTDOWN, 147}, {EHOSTUNREACH, 148}, {EALREADY, 149}, {EINPROGRESS, 150}, {ESTALE, 151},
    {ECANCELED, 158}, {EOWNERDEAD, 165}, {ENOTRECOVERABLE, 166}, {EDQUOT, 1133},
};

int __go_linux_errno(int error)
{
    for (size_t i = 0; error > ERANGE && i < sizeof errors / sizeof *errors; i++)
        if (errors[i].newlib == error)
            return errors[i].mips_linux;
    return error;
}
