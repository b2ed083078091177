#include "../../common/abort.inc"
