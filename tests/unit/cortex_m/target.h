/* What the shared tests need to know about Cortex-M. The numbers are DWARF columns. */
#ifndef TARGET_H
#define TARGET_H

#include <stdint.h>
#include <string.h>

#define TARGET_NAME "cortex-m"
#define ELF_MACHINE 40
#define INSTRUCTION_ALIGNMENT 2
#define HAS_LINK_REGISTER 1
#define TASK_SP_REG UNSPOOL_REG_PSP
#define THUMB_BIT 1

enum {
    SCRATCH = 2,
    SAVED = 4,
    SAVED_TOO = 8,
    FP = 7,
    RA = 14,
    SP = 13,
    VECTOR_COLUMN = 64
};

/* No code is foreign for being unprivileged, so there is no MODE_USER. */
#define MODE_REG UNSPOOL_REG_XPSR
#define MODE_KERNEL 0x01000000

static inline void put_call(uint8_t *end)
{
    memcpy(end - 4, (uint16_t[]){0xf000, 0xf81e}, 4); /* bl .+0x40 */
}

#endif
