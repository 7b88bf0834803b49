/* Generated from arch/cortex_m/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_REGISTERS_H
#define UNSPOOL_REGISTERS_H

/* The indexes of an unspool_regs. Up to PC they are the DWARF numbers. */
enum {
    /* Rn is UNSPOOL_REG_R0 + n. */
    UNSPOOL_REG_R0 = 0,
    UNSPOOL_REG_FP = 7,
    UNSPOOL_REG_SP = 13,
    UNSPOOL_REG_LR = 14,
    UNSPOOL_REG_PC = 15,
    UNSPOOL_REG_XPSR = 16,
    /* The thread's stack pointer, while a handler runs. */
    UNSPOOL_REG_PSP = 17,
    /* These four are for Secure code on ARMv8-M: its FPCCR, then MSP_NS, PSP_NS and CONTROL_NS. */
    UNSPOOL_REG_FPCCR = 18,
    UNSPOOL_REG_OTHER_MSP = 19,
    UNSPOOL_REG_OTHER_PSP = 20,
    UNSPOOL_REG_OTHER_CONTROL = 21,
    /* The rest give the fault's cause. ARMv6-M has none of them. */
    UNSPOOL_REG_CFSR = 22,
    UNSPOOL_REG_HFSR = 23,
    UNSPOOL_REG_MMFAR = 24,
    UNSPOOL_REG_BFAR = 25,
    /* On ARMv8-M, the limit of the stack that took the exception's frame. */
    UNSPOOL_REG_SPLIM = 26,
    /* For Secure code on ARMv8-M: the cause of a security fault, and its address. */
    UNSPOOL_REG_SFSR = 27,
    UNSPOOL_REG_SFAR = 28,
    UNSPOOL_REG_COUNT = 29
};

#endif
