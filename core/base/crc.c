#include "base/crc.h"

#define POLYNOMIAL 0xedb88320u
/* One bit of the division by the polynomial. */
#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc) & 1 ? POLYNOMIAL : 0))

uint32_t unspool_crc32(uint32_t crc, const void *bytes, size_t size)
{
    crc = ~crc;
    for (const uint8_t *at = bytes, *end = at + size; at != end; at++) {
        crc ^= *at;
        for (unsigned bit = 8; bit > 0; bit--)
            crc = crc & 1 ? crc >> 1 ^ POLYNOMIAL : crc >> 1;
    }
    return ~crc;
}

#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT(n##u))))

uint32_t unspool_crc32_by_table(uint32_t crc, const void *bytes, size_t size)
{
    static const uint32_t remainders[] = {
        CRC_NIBBLE(0),  CRC_NIBBLE(1),  CRC_NIBBLE(2),  CRC_NIBBLE(3),
        CRC_NIBBLE(4),  CRC_NIBBLE(5),  CRC_NIBBLE(6),  CRC_NIBBLE(7),
        CRC_NIBBLE(8),  CRC_NIBBLE(9),  CRC_NIBBLE(10), CRC_NIBBLE(11),
        CRC_NIBBLE(12), CRC_NIBBLE(13), CRC_NIBBLE(14), CRC_NIBBLE(15),
    };

    crc = ~crc;
    for (const uint8_t *at = bytes, *end = at + size; at != end; at++) {
        crc ^= *at;
        crc = crc >> 4 ^ remainders[crc & 15];
        crc = crc >> 4 ^ remainders[crc & 15];
    }
    return ~crc;
}
