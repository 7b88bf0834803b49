/* Generated from arch/riscv/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_REGISTERS_H
#define UNSPOOL_REGISTERS_H

/* The indexes of an unspool_regs. Up to T6 they are the DWARF numbers. */
enum {
    /* Xn is UNSPOOL_REG_X0 + n. */
    UNSPOOL_REG_X0 = 0,
    UNSPOOL_REG_RA = 1,
    UNSPOOL_REG_SP = 2,
    UNSPOOL_REG_FP = 8,
    /* In a layout: the saved mepc or sepc. */
    UNSPOOL_REG_PC = 32,
    /* Of these two, give the one of the level that took the trap. */
    UNSPOOL_REG_MSTATUS = 33,
    UNSPOOL_REG_SSTATUS = 34,
    /* mcause or scause. */
    UNSPOOL_REG_CAUSE = 35,
    /* mtval or stval. */
    UNSPOOL_REG_TVAL = 36,
    UNSPOOL_REG_COUNT = 37
};

#endif
