/* A stub that has CFI needs no declaration. */
#include "config.h"
