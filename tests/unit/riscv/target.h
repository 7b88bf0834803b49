/* What the shared tests need to know about RISC-V. The numbers are DWARF columns. */
#ifndef TARGET_H
#define TARGET_H

#include <stdint.h>
#include <string.h>

#if UNSPOOL_RISCV_XLEN == 64
#define TARGET_NAME "riscv64"
#else
#define TARGET_NAME "riscv32"
#endif
#define ELF_MACHINE 243
#define INSTRUCTION_ALIGNMENT 2
#define HAS_LINK_REGISTER 1
#define FP_IS_ABOVE_RECORD 1

enum {
    SCRATCH = 12,
    SAVED = 9,
    SAVED_TOO = 18,
    FP = 8,
    RA = 1,
    SP = 2,
    VECTOR_COLUMN = 40
};

/* The register that gives the mode, its column, and its value in kernel and in user code. */
#define MODE_REG UNSPOOL_REG_MSTATUS
#define MODE_COLUMN UNSPOOL_COLUMN_MSTATUS
#define MODE_KERNEL 0x1880
#define MODE_USER 0x0080

static inline void put_call(uint8_t *end)
{
    memcpy(end - 4, &(uint32_t){0x040000ef}, 4); /* jal .+0x40 */
}

#endif
