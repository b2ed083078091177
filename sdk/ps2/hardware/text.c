#include <ps2/text.h>

#define sdk(name) ps2_##name
#define SDK(name) PS2_##name
#include "../../common/text.inc"
