#include "oracle.h"

void oracle_print(const char *label, unspool_word value)
{
    char digits[2 * sizeof value + 1];
    size_t at = sizeof digits - 1;

    digits[at] = '\0';
    do
        digits[--at] = "0123456789abcdef"[value & 15];
    while ((value >>= 4) != 0);
    oracle_write(label);
    oracle_write(digits + at);
}
