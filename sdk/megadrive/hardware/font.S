#include "../../common/font.S"
