/* The registers that a walk starts from, and the ways to get them. */
#ifndef UNSPOOL_REGS_H
#define UNSPOOL_REGS_H

#include <unspool/types.h>

UNSPOOL_BEGIN_DECLS_

/* Indexed by the architecture's UNSPOOL_REG_* numbers, which include the registers that give a
 * fault's cause. All zeros is the empty set. */
typedef struct unspool_regs {
    unspool_regmask known;     /* bit n says that value[n] is meaningful */
    bool pc_is_return_address; /* rather than the very instruction that was about to run */
    unspool_word value[UNSPOOL_REG_COUNT];
} unspool_regs;

/* Where one member of a saved context is. An array of words fills consecutive registers, and a
 * member narrower than a word is zero-extended. */
typedef struct unspool_slot {
    uint16_t reg, offset, size;
} unspool_slot;

#define UNSPOOL_SLOT(reg, type, member)                                                            \
    {                                                                                              \
        (reg), offsetof(type, member), sizeof(((type *)0)->member)                                 \
    }

/* How a vector stub or a context switch saves registers. */
typedef struct unspool_trap_layout {
    const unspool_slot *slots;
    size_t slot_count;
    /* The size of the whole frame. With no slot for SP, the saved code's SP is the frame's end. */
    size_t size;
    /* For a context that was saved by a call, as a task that yields saves its own. */
    bool pc_is_return_address;

    /* The rest is for UNSPOOL_TRAP_STUB alone. */

    /* The report's word for the crossing. Default: "interrupt". */
    const char *name;
    /* While the stub calls a handler, the frame is at this callee-saved register (default: SP)
     * plus this offset. With `frame_is_linked`, the word at that place holds its address. */
    unsigned frame_register;
    unspool_sword frame_offset;
    bool frame_is_linked;
    /* The instructions at which the frame is whole and is where it is during the call. A stub
     * that is itself interrupted is crossed only from these. Default: none. */
    unspool_range settled;
} unspool_trap_layout;

/* Fills `regs` from the frame that a stub passed to its handler. `frame` is read directly. */
void unspool_regs_from_trap(unspool_regs *regs, const unspool_trap_layout *layout,
                            const void *frame);

/* The same for a parked task, whose saved context may be anywhere and may be corrupt. It must lie
 * in a declared stack or readable range; if not, `regs` is left empty. */
unspool_error_code unspool_regs_from_task(unspool_regs *regs, const unspool_trap_layout *layout,
                                          const unspool_config *config, unspool_word address);

/* Sets one register. A number that is no register is ignored. */
void unspool_regs_set(unspool_regs *regs, unsigned reg, unspool_word value);

/* Gives one register, or returns false if it is not known. */
bool unspool_regs_get(const unspool_regs *regs, unsigned reg, unspool_word *value);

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
#endif

UNSPOOL_END_DECLS_

#endif
