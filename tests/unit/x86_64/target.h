/* What the shared tests need to know about x86_64. The numbers are DWARF columns. */
#ifndef TARGET_H
#define TARGET_H

#include <stdint.h>
#include <string.h>

#define TARGET_NAME "x86_64"
#define ELF_MACHINE 62
#define INSTRUCTION_ALIGNMENT 1
#define HAS_LINK_REGISTER 0

enum {
    SCRATCH = 2,
    SAVED = 3,
    SAVED_TOO = 12,
    FP = 6,
    RA = 16,
    SP = 7,
    VECTOR_COLUMN = 23
};

/* The register that gives the mode, its column, and its value in kernel and in user code. */
#define MODE_REG UNSPOOL_REG_CS
#define MODE_COLUMN UNSPOOL_COLUMN_CS
#define MODE_KERNEL 0x10
#define MODE_USER 0x33

static inline void put_call(uint8_t *end)
{
    memcpy(end - 5, (uint8_t[]){0xe8, 0x40, 0, 0, 0}, 5); /* call .+0x45 */
}

#endif
