/* The two SDKs name what they share alike, but for a prefix. */
#ifdef __ps2__
#include <ps2.h>
#define SDK(name) ps2_##name
#define CONSTANT(name) PS2_##name
#else
#include <psp.h>
#define SDK(name) psp_##name
#define CONSTANT(name) PSP_##name
#endif
