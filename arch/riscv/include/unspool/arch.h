/* RV32 and RV64, in machine or supervisor mode. Include <unspool/unspool.h> rather than this. */
#ifndef UNSPOOL_ARCH_H
#define UNSPOOL_ARCH_H

/* The register width in bits. Define it only to compile the library for a machine other than the
 * one whose stacks it walks, as the unit tests do. Default: the compiler's. */
#ifndef UNSPOOL_RISCV_XLEN
#define UNSPOOL_RISCV_XLEN __riscv_xlen
#endif

/* The psABI's CFI columns for CSRs, for a stub with .cfi_signal_frame CFI. The rule for MEPC or
 * SEPC gives the interrupted PC. With a rule for MSTATUS or SSTATUS, the walk can also tell which
 * mode was interrupted. */
#define UNSPOOL_COLUMN_SSTATUS 4352
#define UNSPOOL_COLUMN_SEPC 4417
#define UNSPOOL_COLUMN_MSTATUS 4864
#define UNSPOOL_COLUMN_MEPC 4929

#ifndef __ASSEMBLER__

#include <stdint.h>

#include <unspool/registers.h>

/* An address or a register's value, its signed form, and a set of registers with a bit for each. */
#if UNSPOOL_RISCV_XLEN == 64
typedef uint64_t unspool_word;
typedef int64_t unspool_sword;
#else
typedef uint32_t unspool_word;
typedef int32_t unspool_sword;
#endif
typedef uint64_t unspool_regmask;

#define UNSPOOL_WORD_BITS_ UNSPOOL_RISCV_XLEN
#define UNSPOOL_CODE_BIT_ 0u

/* The registers below this are those that a step can recover. */
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_SSTATUS + 1)

/* The configuration's `arch` member. RISC-V has no settings. */
typedef struct unspool_arch_config {
    uint8_t unused_;
} unspool_arch_config;

#ifdef __riscv
#define UNSPOOL_HAS_SPARE_STACK_

#if __riscv_xlen == 64
#define UNSPOOL_RISCV_STORE_(from, slot) "sd " from ", " slot " * 8(%0)\n\t"
#else
#define UNSPOOL_RISCV_STORE_(from, slot) "sw " from ", " slot " * 4(%0)\n\t"
#endif

/* What unspool_regs_capture saves: RA, SP, the S registers and PC. The rules for a function's body
 * need no others. */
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
