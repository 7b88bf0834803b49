/* Arithmetic for which a small CPU would call the compiler's library, and numbers as digits. */
#ifndef UNSPOOL_BASE_NUMBER_H
#define UNSPOOL_BASE_NUMBER_H

#include "base/base.h"

/* `divisor` is not zero. */
UNSPOOL_INTERNAL unspool_word unspool_divide(unspool_word dividend, unspool_word divisor);

/* Room for any word in either base, with commas. */
#define UNSPOOL_MAX_DIGITS 28

/* These write backwards from `end`, and return the first digit's address. */
UNSPOOL_INTERNAL char *unspool_hex_digits(char *end, unspool_word value, size_t at_least);
UNSPOOL_INTERNAL char *unspool_decimal_digits(char *end, unspool_word value, bool with_commas);

#endif
