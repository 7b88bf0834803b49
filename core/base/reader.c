#include "base/reader.h"

#define LEB128_MAX_BITS 70 /* ten bytes hold any 64-bit number */

static unspool_word extend_sign(unspool_word value, unsigned bits)
{
    return bits < UNSPOOL_WORD_BITS ? value | -(value >> (bits - 1)) << bits : value;
}

UNSPOOL_NOINLINE unspool_word unspool_read_leb128(unspool_reader *reader, bool is_signed)
{
    unspool_word value = 0;

    for (unsigned bits = 0; bits != LEB128_MAX_BITS && reader->at != reader->end;) {
        unspool_word byte = *reader->at++;

        if (bits < UNSPOOL_WORD_BITS)
            value |= (byte & 0x7f) << bits;
        bits += 7;
        if (byte < 0x80)
            return is_signed ? extend_sign(value, bits) : value;
    }
    unspool_reader_fail(reader);
    return 0;
}

UNSPOOL_NOINLINE unspool_word unspool_read_number(unspool_reader *reader, unsigned form)
{
    unsigned size = form & ~UNSPOOL_SIGNED;
    const uint8_t *start = reader->at;
    unspool_word value = 0;

    if (size == UNSPOOL_LEB128)
        return unspool_read_leb128(reader, form != size);
    unspool_skip(reader, size);
    if (reader->failed)
        return 0;
    for (const uint8_t *at = reader->at; at != start;)
        value = value << 8 | *--at;
    return form != size ? extend_sign(value, 8 * size) : value;
}
