#include <psp/text.h>

#define sdk(name) psp_##name
#define SDK(name) PSP_##name
#include "../../common/text.inc"
