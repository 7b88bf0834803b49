/* Generated from arch/x86_64/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_REGISTERS_H
#define UNSPOOL_REGISTERS_H

/* The indexes of an unspool_regs. Up to RIP they are the DWARF numbers. */
enum {
    UNSPOOL_REG_RAX = 0,
    UNSPOOL_REG_RDX = 1,
    UNSPOOL_REG_RCX = 2,
    UNSPOOL_REG_RBX = 3,
    UNSPOOL_REG_RSI = 4,
    UNSPOOL_REG_RDI = 5,
    UNSPOOL_REG_RBP = 6,
    UNSPOOL_REG_RSP = 7,
    UNSPOOL_REG_R8 = 8,
    UNSPOOL_REG_R9 = 9,
    UNSPOOL_REG_R10 = 10,
    UNSPOOL_REG_R11 = 11,
    UNSPOOL_REG_R12 = 12,
    UNSPOOL_REG_R13 = 13,
    UNSPOOL_REG_R14 = 14,
    UNSPOOL_REG_R15 = 15,
    UNSPOOL_REG_RIP = 16,
    UNSPOOL_REG_CS = 17,
    UNSPOOL_REG_RFLAGS = 18,
    /* These three give the fault's cause. */
    UNSPOOL_REG_VECTOR = 19,
    UNSPOOL_REG_ERROR_CODE = 20,
    UNSPOOL_REG_CR2 = 21,
    /* The names that every architecture has. */
    UNSPOOL_REG_FP = 6,
    UNSPOOL_REG_SP = 7,
    UNSPOOL_REG_PC = 16,
    UNSPOOL_REG_COUNT = 22
};

#endif
