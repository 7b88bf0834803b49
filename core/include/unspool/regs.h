/* The registers that a walk starts from, and the ways to get them. */
#ifndef UNSPOOL_REGS_H
#define UNSPOOL_REGS_H

#include <unspool/types.h>

UNSPOOL_BEGIN_DECLS_

/* A set of register values, each either known or not. It includes the registers that give a fault's
 * cause. A struct of all zeros is the empty set. */
typedef struct unspool_regs {
    /* Which registers have a value: bit n stands for value[n]. */
    unspool_regmask known;
    /* True if the PC is the address after a call. False if it is the exact instruction at which the
     * code stopped, as after a fault or an interrupt. */
    bool pc_is_return_address;
    /* The values, indexed by the architecture's UNSPOOL_REG_* numbers. */
    unspool_word value[UNSPOOL_REG_COUNT];
} unspool_regs;

/* Where a saved context keeps one register, or an array of consecutive registers. */
typedef struct unspool_slot {
    /* `reg` is the first register's UNSPOOL_REG_* number. `offset` and `size` place the member in
     * the context, in bytes. A member narrower than a word is zero-extended. */
    uint16_t reg, offset, size;
} unspool_slot;

/* The slot for register `reg`, which is saved in `member` of the struct `type`. */
#define UNSPOOL_SLOT(reg, type, member) {(reg), offsetof(type, member), sizeof(((type *)0)->member)}

/* The layout of a trap frame: the registers that a vector stub or a context switch saves. */
typedef struct unspool_trap_layout {
    /* Where each saved register is. One slot must give the PC. */
    const unspool_slot *slots;
    /* The number of `slots`. */
    size_t slot_count;
    /* The size of the whole trap frame in bytes. If no slot gives SP, the interrupted code's SP is
     * taken to be the trap frame's end. */
    size_t size;
    /* Set this if the saved PC is a return address, as when a task yields by calling the scheduler.
     * Default: it is the exact instruction. */
    bool pc_is_return_address;

    /* Only UNSPOOL_TRAP_STUB uses the remaining members. */

    /* What the report calls this crossing. Default: "interrupt". */
    const char *name;
    /* The callee-saved register through which the trap frame is found while the stub calls its
     * handler, as an UNSPOOL_REG_* number. Default: SP. */
    unsigned frame_register;
    /* The distance in bytes from that register's value to the trap frame. Default: 0. */
    unspool_sword frame_offset;
    /* Set this if that place holds a pointer to the trap frame, and not the trap frame itself.
     * Default: false. */
    bool frame_is_linked;
    /* The stub's instructions at which the trap frame is complete, and is where the members above
     * say. If the stub is itself interrupted, the layout is used only when its PC is in this range.
     * Default: none. */
    unspool_range settled;
} unspool_trap_layout;

/* Fills `regs` from the trap frame that a stub passed to its handler. `frame` is read directly,
 * with no check. If it is NULL, `regs` is left empty. */
void unspool_regs_from_trap(unspool_regs *regs, const unspool_trap_layout *layout,
                            const void *frame);

/* Fills `regs` from the context that a task saved at `address` when it left the CPU. The address
 * may be corrupt, so it must lie in a declared stack or readable range. If it does not, `regs` is
 * left empty and the result is ERR_NATIVE_READ_KERNELMODE_REGS. */
unspool_error_code unspool_regs_from_task(unspool_regs *regs, const unspool_trap_layout *layout,
                                          const unspool_config *config, unspool_word address);

/* Sets register `reg`, an UNSPOOL_REG_* number, and marks it as known. A number that is no register
 * is ignored. */
void unspool_regs_set(unspool_regs *regs, unsigned reg, unspool_word value);

/* Stores register `reg` in `*value`, or returns false if it is not known. */
bool unspool_regs_get(const unspool_regs *regs, unsigned reg, unspool_word *value);

/* Private, for unspool_regs_from_handler. */
unspool_error_code unspool_unwind_to_trap_(unspool_regs *regs, const unspool_config *config);

#ifdef UNSPOOL_CAPTURED_
/* Captures the calling function's registers, for an assert or a panic. They describe its live
 * frame, so walk them before that function returns. `regs` must be a local of that function:
 * otherwise the compiler may drop the frame and make the walk a tail call. */
__attribute__((always_inline)) static inline void unspool_regs_capture(unspool_regs *regs)
{
    unspool_capture_(regs->value);
    regs->known = UNSPOOL_CAPTURED_;
    regs->pc_is_return_address = false;
}

/* In a trap's handler, or anything that it calls: fills `regs` with those of the code that the trap
 * stopped, by walking out through the stub. That takes no layout. If the walk does not get there
 * without a guess, it returns the reason, and `regs` are as unspool_regs_capture leaves them. The
 * registers that give a fault's cause are not among them: add those with unspool_regs_set. */
__attribute__((always_inline)) static inline unspool_error_code
unspool_regs_from_handler(unspool_regs *regs, const unspool_config *config)
{
    unspool_regs_capture(regs);
    return unspool_unwind_to_trap_(regs, config);
}
#endif

UNSPOOL_END_DECLS_

#endif
