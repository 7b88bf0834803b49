/* Generated from arch/aarch64/arch.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_REGISTERS_H
#define UNSPOOL_REGISTERS_H

/* The indexes of an unspool_regs. Up to RA_SIGN_STATE they are the DWARF numbers. */
enum {
    /* Xn is UNSPOOL_REG_X0 + n. */
    UNSPOOL_REG_X0 = 0,
    UNSPOOL_REG_FP = 29,
    UNSPOOL_REG_LR = 30,
    /* In a layout: the interrupted code's, whichever it was using. */
    UNSPOOL_REG_SP = 31,
    /* In a layout: the saved ELR. */
    UNSPOOL_REG_PC = 32,
    UNSPOOL_REG_ELR_MODE = 33,
    /* Whether the return address is signed. Only CFI gives it. */
    UNSPOOL_REG_RA_SIGN_STATE = 34,
    /* SVE's vector length, in units of 64 bits. */
    UNSPOOL_REG_VG = 35,
    UNSPOOL_REG_SPSR = 36,
    /* A layout may give these three instead of SP, and SPSR then chooses. A stub that takes
     * traps from a lower level, or from code on SP_EL0, must save that SP one way or the other. */
    UNSPOOL_REG_SP_EL0 = 37,
    UNSPOOL_REG_SP_EL1 = 38,
    UNSPOOL_REG_SP_EL2 = 39,
    /* These two give the fault's cause. */
    UNSPOOL_REG_ESR = 40,
    UNSPOOL_REG_FAR = 41,
    UNSPOOL_REG_COUNT = 42
};

#endif
