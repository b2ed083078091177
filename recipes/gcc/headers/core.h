#include "config.h"
#include "system.h"
#include "coretypes.h"
