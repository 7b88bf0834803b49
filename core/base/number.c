#include "base/number.h"

#include "base/arch.h"

unspool_word unspool_divide(unspool_word dividend, unspool_word divisor)
{
#if UNSPOOL_ARCH_CAN_DIVIDE
    return dividend / divisor;
#else
    unspool_word quotient = 0, bit = 1;

    for (; divisor <= dividend / 2; divisor *= 2)
        bit *= 2;
    for (; bit != 0; bit /= 2, divisor /= 2) {
        if (dividend >= divisor) {
            dividend -= divisor;
            quotient |= bit;
        }
    }
    return quotient;
#endif
}

char *unspool_hex_digits(char *end, unspool_word value, size_t at_least)
{
    const char *latest_start = end - at_least;

    do {
        *--end = "0123456789abcdef"[value & 15];
        value >>= 4;
    } while (end > latest_start || value != 0);
    return end;
}

char *unspool_decimal_digits(char *end, unspool_word value, bool with_commas)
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
