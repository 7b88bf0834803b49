/* RV32 and RV64, in machine or supervisor mode. Include <unspool/unspool.h> rather than this. */
#ifndef UNSPOOL_ARCH_H
#define UNSPOOL_ARCH_H

/* Define it only to build the logic for another machine than the one that it walks. */
#ifndef UNSPOOL_RISCV_XLEN
#define UNSPOOL_RISCV_XLEN __riscv_xlen
#endif

/* The psABI's columns for CSRs, for a stub with .cfi_signal_frame CFI. Its EPC is the interrupted
 * PC, and with its status the walk can see the mode that it interrupted. */
#define UNSPOOL_COLUMN_SSTATUS 4352
#define UNSPOOL_COLUMN_SEPC 4417
#define UNSPOOL_COLUMN_MSTATUS 4864
#define UNSPOOL_COLUMN_MEPC 4929

#ifndef __ASSEMBLER__

#include <stdint.h>

#include <unspool/registers.h>

#if UNSPOOL_RISCV_XLEN == 64
typedef uint64_t unspool_word;
typedef int64_t unspool_sword;
#else
typedef uint32_t unspool_word;
typedef int32_t unspool_sword;
#endif
typedef uint64_t unspool_regmask;

#define UNSPOOL_CODE_BIT_ 0u

/* The registers below this are those that a step can recover. */
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_SSTATUS + 1)

typedef struct unspool_arch_config {
    uint8_t unused_;
} unspool_arch_config;

#ifdef __riscv
#if __riscv_xlen == 64
#define UNSPOOL_RISCV_STORE_(from, slot) "sd " from ", " slot " * 8(%0)\n\t"
#else
#define UNSPOOL_RISCV_STORE_(from, slot) "sw " from ", " slot " * 4(%0)\n\t"
#endif

/* RA, SP, the S registers and PC: in the middle of a function, its rules need no others. */
#ifdef __riscv_32e
#define UNSPOOL_CAPTURED_ 0x100000306u
#define UNSPOOL_RISCV_CAPTURED_ "1, 2, 8, 9"
#else
#define UNSPOOL_CAPTURED_ 0x10ffc0306u
#define UNSPOOL_RISCV_CAPTURED_ "1, 2, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27"
#endif

__attribute__((always_inline)) static inline void unspool_capture_(unspool_word *value)
{
    /* clang-format off */
    __asm__ volatile(".irp n, " UNSPOOL_RISCV_CAPTURED_ "\n\t"
                     UNSPOOL_RISCV_STORE_("x\\n", "\\n")
                     ".endr\n\t"
                     "auipc t1, 0\n\t"
                     UNSPOOL_RISCV_STORE_("t1", "32")
                     :
                     : "r"(value)
                     : "t1", "memory");
    /* clang-format on */
}
#endif

#endif /* __ASSEMBLER__ */
#endif
