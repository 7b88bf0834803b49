/* Thumb code in a Linux process, walked as if it were on a Cortex-M. */
#ifndef CPU_H
#define CPU_H

#include <stdint.h>

#define SWITCH_FRAMES 2
#define CALLEE_SAVED "r4", "r5", "r6", "r8", "r9", "r10", "r11"

struct registers {
    uint32_t r4_to_r11[8], psp, xpsr, pc, sp;
};

#define REGISTER_SLOTS                                                                             \
    SLOT(UNSPOOL_REG_R0 + 4, r4_to_r11), SLOT(UNSPOOL_REG_PSP, psp), SLOT(UNSPOOL_REG_XPSR, xpsr)

#define TRAP_FRAME_START true_registers.psp
#define INTERRUPTED_SP true_registers.psp

#endif
