#include "base/reader.h"

#define LEB128_MAX_BITS 70 /* ten bytes hold any 64-bit number */

static unspool_word sign_extend(unspool_word value, unsigned bits)
{
    unspool_word sign;

    if (bits == 0 || bits >= UNSPOOL_WORD_BITS)
        return value;
    sign = (unspool_word)1 << (bits - 1);
    return (value ^ sign) - sign;
}

const void *unspool_read_array(unspool_reader *reader, unspool_word count, unsigned size)
{
    const void *array = unspool_pointer(reader->at);

    if ((reader->at & (size - 1) & 3) != 0 || count > ~(unspool_word)0 / 8)
        unspool_reader_fail(reader);
    unspool_skip(reader, count * size);
    return reader->failed ? NULL : array;
}

unspool_word unspool_read_unsigned(unspool_reader *reader, unsigned size)
{
    const uint8_t *bytes = unspool_pointer(reader->at);
    unspool_word value = 0;

    if (!unspool_skip(reader, size))
        return 0;
    while (size > 0)
        value = value << 8 | bytes[--size];
    return value;
}

unspool_word unspool_read_signed(unspool_reader *reader, unsigned size)
{
    return sign_extend(unspool_read_unsigned(reader, size), 8 * size);
}

unspool_word unspool_read_leb128(unspool_reader *reader, bool is_signed)
{
    unspool_word value = 0;

    for (unsigned bits = 0; bits < LEB128_MAX_BITS; bits += 7) {
        uint8_t byte = unspool_read_u8(reader);

        if (bits < UNSPOOL_WORD_BITS)
            value |= (unspool_word)(byte & 0x7f) << bits;
        if (byte < 0x80)
            return is_signed ? sign_extend(value, bits + 7) : value;
    }
    unspool_reader_fail(reader);
    return 0;
}
