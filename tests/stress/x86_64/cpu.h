#ifndef CPU_H
#define CPU_H

#include <stdint.h>

#define SWITCH_FRAMES 3
#define CALLEE_SAVED "rbx", "rbp", "r12", "r13", "r14", "r15"

/* What `trap` pushes. */
struct registers {
    uint64_t rbx, rbp, r12, r13, r14, r15, pc, sp;
};

#define REGISTER_SLOTS                                                                             \
    SLOT(UNSPOOL_REG_RBX, rbx), SLOT(UNSPOOL_REG_RBP, rbp), SLOT(UNSPOOL_REG_R12, r12),            \
        SLOT(UNSPOOL_REG_R13, r13), SLOT(UNSPOOL_REG_R14, r14), SLOT(UNSPOOL_REG_R15, r15)

#define TRAP_FRAME_START ((struct registers *)irq_stack_end - 1)
#define INTERRUPTED_SP (TRAP_FRAME_START->sp)

#endif
