#include "base/crc.h"

/* One bit of the division by the polynomial, and four. */
#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc)&1 ? 0xedb88320u : 0))
#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT((uint32_t)(n)))))
#define CRC_NIBBLES(n) CRC_NIBBLE(n), CRC_NIBBLE((n) + 1), CRC_NIBBLE((n) + 2), CRC_NIBBLE((n) + 3)

/* The self-check runs this over all the code at boot. Four bits at a time is five times as quick as
 * one, for a table of 64 bytes. */
uint32_t unspool_crc32(uint32_t crc, const void *bytes, size_t size)
{
    static const uint32_t remainders[16] = {CRC_NIBBLES(0), CRC_NIBBLES(4), CRC_NIBBLES(8),
                                            CRC_NIBBLES(12)};

    crc = ~crc;
    for (const uint8_t *at = bytes, *end = at + size; at != end; at++) {
        crc ^= *at;
        crc = crc >> 4 ^ remainders[crc & 15];
        crc = crc >> 4 ^ remainders[crc & 15];
    }
    return ~crc;
}
