/* What the shared tests need to know about aarch64. The numbers are DWARF columns. */
#ifndef TARGET_H
#define TARGET_H

#include <stdint.h>
#include <string.h>

#define TARGET_NAME "aarch64"
#define ELF_MACHINE 183
#define INSTRUCTION_ALIGNMENT 4
#define HAS_LINK_REGISTER 1

enum {
    SCRATCH = 2,
    SAVED = 19,
    SAVED_TOO = 20,
    FP = 29,
    RA = 30,
    SP = 31,
    VECTOR_COLUMN = 72
};

/* The register that gives the mode, its column, and its value in kernel and in user code. */
#define MODE_REG UNSPOOL_REG_SPSR
#define MODE_COLUMN UNSPOOL_COLUMN_SPSR
#define MODE_KERNEL 0x3c5
#define MODE_USER 0x000

static inline void put_call(uint8_t *end)
{
    memcpy(end - 4, &(uint32_t){0x94000010}, 4); /* bl .+0x40 */
}

#endif
