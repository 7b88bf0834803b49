#ifndef UNSPOOL_BASE_CRC_H
#define UNSPOOL_BASE_CRC_H

#include "base/base.h"

/* The CRC-32 of zlib. Start with zero, and pass the result in to go on. */
UNSPOOL_INTERNAL uint32_t unspool_crc32(uint32_t crc, const void *bytes, size_t size);

/* The same, four bits at a time. It is larger and much quicker, for the self-check, which reads all
 * the code at boot. */
UNSPOOL_INTERNAL uint32_t unspool_crc32_by_table(uint32_t crc, const void *bytes, size_t size);

/* What it gives for any bytes that end in their own CRC. */
#define UNSPOOL_CRC32_RESIDUE 0x2144df1cu

#endif
