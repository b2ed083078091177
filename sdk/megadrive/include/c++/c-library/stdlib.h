// Goes round libstdc++'s <stdlib.h>, which would hide the C library's.
#ifndef _MD_CXX_STDLIB_H
#define _MD_CXX_STDLIB_H

#include "../../stdlib.h"

extern "C++" {
inline long abs(long __value) { return __builtin_labs(__value); }
inline long long abs(long long __value) { return __builtin_llabs(__value); }
inline float abs(float __value) { return __builtin_fabsf(__value); }
inline double abs(double __value) { return __builtin_fabs(__value); }
inline long double abs(long double __value) { return __builtin_fabsl(__value); }
inline ldiv_t div(long __a, long __b) { return ldiv(__a, __b); }
inline lldiv_t div(long long __a, long long __b) { return lldiv(__a, __b); }
}

#endif
