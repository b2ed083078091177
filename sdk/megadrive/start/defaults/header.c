/* Linked only if the program has no header of its own. */
#include <md/system.h>

MD_TITLE("");
