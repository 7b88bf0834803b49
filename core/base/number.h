/* Arithmetic for which a small CPU would call the compiler's library, and numbers as digits. */
#ifndef UNSPOOL_BASE_NUMBER_H
#define UNSPOOL_BASE_NUMBER_H

#include "base/base.h"

/* `divisor` is not zero. */
UNSPOOL_INTERNAL unspool_word unspool_divide(unspool_word dividend, unspool_word divisor);

/* Room for any word in either base, with commas. */
#define UNSPOOL_MAX_DIGITS 28

/* These write backwards from `end`, and return the first digit's address. Most images have one
 * use for each, so they are inline. */
static UNSPOOL_ALWAYS_INLINE char *unspool_hex_digits(char *end, unspool_word value,
                                                      size_t at_least)
{
    const char *latest_start = end - at_least;

    do {
        *--end = "0123456789abcdef"[value & 15];
        value >>= 4;
    } while (end > latest_start || value != 0);
    return end;
}

static UNSPOOL_ALWAYS_INLINE char *unspool_decimal_digits(char *end, unspool_word value,
                                                          bool with_commas)
{
    char *at = end;

    do {
        unspool_word rest = unspool_divide(value, 10);

        if (with_commas && (size_t)(end - at) % 4 == 3)
            *--at = ',';
        *--at = (char)('0' + (value - 10 * rest));
        value = rest;
    } while (value != 0);
    return at;
}

#endif
