#include "record/format.h"

/* SLEB128, so that a higher-half address or a step back is short too. */
uint8_t *unspool_add_number(uint8_t *at, unspool_word number)
{
    bool has_more;

    do {
        has_more = number + 0x40 >= 0x80;
        *at++ = (uint8_t)(number | 0x80);
        number = (unspool_word)((unspool_sword)number >> 7);
    } while (has_more);
    at[-1] -= 0x80;
    return at;
}
