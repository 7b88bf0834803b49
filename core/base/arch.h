/* What the core needs from an architecture. Each folder under arch/ supplies:
 *
 *   arch.toml                its registers, call instructions and wording. machine.h, phrases.h and
 *                            include/unspool/registers.h are generated from it
 *   include/unspool/arch.h   the word types, unspool_arch_config, register capture and
 *                            UNSPOOL_CODE_BIT_, which is set in a function's address
 *   arch_inline.h            the constants below, and the functions that are declared inline here
 *   cause_text.c             unspool_arch_print_cause, which text/print.h declares
 *   its other .c files       the other functions
 *
 *   UNSPOOL_ARCH_RECORD_FP, _RA   offsets from the frame pointer to the saved one and to the
 *                                 return address
 *   UNSPOOL_ARCH_STACK_ALIGN      of SP at a call
 *   UNSPOOL_ARCH_LONGEST_PUSH     how far below SP a store that makes a frame can reach
 *   UNSPOOL_ARCH_CAN_DIVIDE       whether the CPU has an instruction for it
 *   UNSPOOL_ARCH_CALL_ON_STACK    for text/panic.c, if arch.h defines UNSPOOL_HAS_SPARE_STACK_
 */
#ifndef UNSPOOL_BASE_ARCH_H
#define UNSPOOL_BASE_ARCH_H

#include <unspool/event.h>

#include "base/decode.h"
#include "base/memory.h"
#include "base/reader.h"
#include "base/row.h"
#include "machine.h"

/* The lowest register of a set that is not empty. */
static inline unsigned unspool_arch_lowest(unspool_regmask set);

/* Turns a saved return address into a code address, with no row to go by. */
static inline unspool_word unspool_arch_code_address(const unspool_config *config,
                                                     unspool_word saved);

/* Picks the interrupted code's SP, once a trap frame's slots are in `regs`. `frame_end` is the
 * candidate if no slot gives it. `handler` is the context that took the trap, or NULL. */
UNSPOOL_INTERNAL void unspool_arch_select_sp(unspool_regs *regs, unspool_word frame_end,
                                             const unspool_regs *handler);

/* Fails through unspool_fail_foreign if the context is in a mode that cannot be walked. */
UNSPOOL_INTERNAL unspool_error_code unspool_arch_check_mode(unspool_walk *walk,
                                                            const unspool_regs *context);

/* False if the privilege level is not known. */
static inline bool unspool_arch_is_unprivileged(const unspool_regs *regs);

/* Whether a word on a stack could be the status that a trap saved. Of such a word an outline keeps
 * only UNSPOOL_ARCH_MODE_BITS. */
static inline bool unspool_arch_could_be_status(unspool_word word);

/* The data address whose access faulted, if there is one. */
UNSPOOL_INTERNAL bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address);

#include "arch_inline.h"

/* The word after a format's magic: its version, and the machine that it is for. */
#define UNSPOOL_FORMAT_KIND(version)                                                               \
    ((uint32_t)((version) | UNSPOOL_WORD_SIZE << 8 | UNSPOOL_ARCH_ELF_MACHINE << 16))

/* Whether a call pushes the return address, and the register that CFI usually gives for it. */
#define UNSPOOL_CALLS_PUSH (UNSPOOL_ARCH_LINK_REGISTER == UNSPOOL_NO_REGISTER)
#define UNSPOOL_RETURN_REGISTER                                                                    \
    (UNSPOOL_CALLS_PUSH ? (unsigned)UNSPOOL_REG_PC : UNSPOOL_ARCH_LINK_REGISTER)

/* `code == error`, which costs nothing on an architecture that never gives that error. */
#define UNSPOOL_IS_ERROR(code, error) (UNSPOOL_ARCH_CAN_GIVE(error) && (code) == (error))

/* The rest is optional. An architecture that has its own defines the macro. */

/* Whether the CPU can run code that this build cannot walk. */
#ifndef UNSPOOL_ARCH_HAS_FOREIGN_MODES
#define UNSPOOL_ARCH_HAS_FOREIGN_MODES 1
#endif

/* Whether traps come in through the program's own stubs, which build their trap frames. */
#ifdef UNSPOOL_ARCH_HAS_HARDWARE_RETURN
#define UNSPOOL_ARCH_HAS_STUBS 0
#else
#define UNSPOOL_ARCH_HAS_STUBS 1
#endif

#ifndef UNSPOOL_ARCH_CHECKS_STACK
/* Whether unspool_check_stack has refused an interrupt. The fault's address is then the lowest that
 * the interrupt would have needed. */
static inline bool unspool_arch_lacks_room(const unspool_regs *regs)
{
    (void)regs;
    return false;
}
#endif

#ifndef UNSPOOL_ARCH_HAS_BANKED_SP
/* Picks the interrupted code's SP, once a signal frame's rules have given `regs`. */
static inline void unspool_arch_select_banked_sp(unspool_regs *regs)
{
    (void)regs;
}
#endif

/* Whether a task's SP stays in a register of its own while a handler runs, and which that is. */
#ifdef UNSPOOL_ARCH_TASK_SP
#define UNSPOOL_ARCH_KEEPS_TASK_SP 1
#else
#define UNSPOOL_ARCH_KEEPS_TASK_SP 0
#define UNSPOOL_ARCH_TASK_SP UNSPOOL_REG_SP
#endif

/* Whether the fault is that of a stack limit register. SP may then still be far above it. */
#ifndef UNSPOOL_ARCH_HAS_STACK_LIMIT
static inline bool unspool_arch_has_hit_limit(const unspool_regs *regs)
{
    (void)regs;
    return false;
}
#endif

#ifndef UNSPOOL_ARCH_HAS_BEGIN
/* Completes a walk's first registers from the configuration and from the fault's cause, and takes
 * any signature off its PC. */
static inline void unspool_arch_begin(const unspool_config *config, unspool_regs *regs)
{
    (void)config, (void)regs;
}
#endif

#ifndef UNSPOOL_ARCH_HAS_VENDOR_STATE
/* Runs a vendor's call frame instruction on a row's vendor state. False if it is unknown. */
static inline bool unspool_arch_vendor_instruction(unsigned opcode, unspool_reader *operands,
                                                   uint8_t *state)
{
    (void)opcode, (void)operands, (void)state;
    return false;
}

/* Undoes what that state says was done to a saved return address. `caller` holds what the row's
 * rules gave, or is NULL if they only restored what a call preserves. */
static inline unspool_word unspool_arch_return_address(const unspool_config *config,
                                                       unspool_word saved, uint8_t state,
                                                       const unspool_regs *caller)
{
    (void)config, (void)state, (void)caller;
    return saved;
}
#endif

#ifndef UNSPOOL_ARCH_HAS_HARDWARE_RETURN
/* Whether a saved word is no address, but makes the hardware return from a trap. */
static inline bool unspool_arch_is_trap_return(unspool_word saved)
{
    (void)saved;
    return false;
}

/* Whether `sp`, where a trap frame could not be pushed, is of the stack that handlers use too. */
static inline bool unspool_arch_is_main_sp(const unspool_regs *regs, unspool_word sp)
{
    (void)regs, (void)sp;
    return false;
}

/* Whether the CPU could not push the event's trap frame, which is more than that it is lost. */
static inline bool unspool_arch_has_failed_to_push(const unspool_regs *regs)
{
    (void)regs;
    return false;
}

/* The hardware's own step: does to `caller` what a return to its PC does. That is nothing, unless
 * the PC is such a word. */
static inline unspool_error_code unspool_arch_return(unspool_walk *walk, unspool_regs *caller,
                                                     uint8_t *found_by)
{
    (void)walk, (void)caller, (void)found_by;
    return UNSPOOL_ERR_OK;
}

/* From the ready entry's registers: the SP of the code that was stopped, and any address that
 * faulted. Gives the size of the frame that the CPU has pushed there, if it could. Without
 * UNSPOOL_ARCH_HAS_FAULT_STATUS that is not known for certain. */
static inline unspool_word unspool_arch_examine_entry(const unspool_regs *regs, unspool_word *sp,
                                                      unspool_word *fault_address)
{
    *sp = regs->value[UNSPOOL_REG_SP];
    unspool_arch_fault_address(regs, fault_address);
    return 0;
}

#define UNSPOOL_ARCH_HAS_FAULT_STATUS 1

/* Whether the word so many bytes from that frame's end is a data register's. */
static inline bool unspool_arch_is_stacked_data(unspool_word from_end)
{
    (void)from_end;
    return true;
}
#endif

#ifndef UNSPOOL_ARCH_KNOWS_INTERRUPTS
/* Fills in `origin` if a frame's registers show that it is in an interrupt's handler. */
static inline void unspool_arch_find_interrupt(const unspool_regs *regs, unspool_origin *origin)
{
    (void)regs, (void)origin;
}
#endif

/* Whether compilers leave CFI wrong at some instructions, so that a row needs checking. */
#ifndef UNSPOOL_ARCH_HAS_DECODER
#define UNSPOOL_ARCH_HAS_DECODER 0
/* Gives the flow of the instruction at `address`, and sets the members that differ from those of a
 * no-op of one unit. */
static inline unspool_flow unspool_arch_decode(const unspool_walk *walk, unspool_word address,
                                               unspool_instruction *instruction)
{
    (void)walk, (void)address, (void)instruction;
    return UNSPOOL_FLOW_UNKNOWN;
}
#else
UNSPOOL_INTERNAL unspool_flow unspool_arch_decode(const unspool_walk *walk, unspool_word address,
                                                  unspool_instruction *instruction);
#endif

#ifndef UNSPOOL_ARCH_KNOWS_CAPTURE
/* Whether `pc` is the one that unspool_regs_capture gives. That is in a function's body, where CFI
 * is as right as at a call. */
static inline bool unspool_arch_is_capture(const unspool_walk *walk, unspool_word pc)
{
    (void)walk, (void)pc;
    return false;
}
#else
UNSPOOL_INTERNAL bool unspool_arch_is_capture(const unspool_walk *walk, unspool_word pc);
#endif

/* The link register of helpers that share their caller's frame. */
#ifndef UNSPOOL_ARCH_HELPER_LINK
#define UNSPOOL_ARCH_HELPER_LINK UNSPOOL_NO_REGISTER
#endif

/* The registers that a compiler saves only in a function with the `interrupt` attribute. */
#ifndef UNSPOOL_ARCH_SAVED_ONLY_BY_HANDLERS
#define UNSPOOL_ARCH_SAVED_ONLY_BY_HANDLERS ((unspool_regmask)0)
#endif

#ifndef UNSPOOL_ARCH_HAS_CONDITIONAL_BLOCKS
/* Whether the CPU was stopped amid instructions that it runs or skips by an earlier condition. */
static inline bool unspool_arch_is_conditional(const unspool_regs *regs)
{
    (void)regs;
    return false;
}
#endif

/* What a timeline needs, to be written from any context. An architecture that masks
 * needs no increment. One without atomic instructions must mask, and has unspool_arch_is_masked in
 * place of the swap. */
#ifndef UNSPOOL_ARCH_HAS_ATOMICS
#define UNSPOOL_ARCH_HAS_ATOMICS 1

/* Stores `to` if the word holds `from`. It may also fail for no reason. */
static UNSPOOL_ALWAYS_INLINE bool unspool_arch_swap(volatile uint32_t *word, uint32_t from,
                                                    uint32_t to)
{
    return __atomic_compare_exchange_n(word, &from, to, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}

static UNSPOOL_ALWAYS_INLINE void unspool_arch_increment(uint32_t *word)
{
    __atomic_fetch_add(word, 1, __ATOMIC_RELAXED);
}
#endif

#ifndef UNSPOOL_ARCH_MASKS
#define UNSPOOL_ARCH_MASKS 0

/* Holds interrupts off, if code of any privilege may try to. It gives what the second takes. */
static UNSPOOL_ALWAYS_INLINE unspool_word unspool_arch_mask(void)
{
    return 0;
}

static UNSPOOL_ALWAYS_INLINE void unspool_arch_unmask(unspool_word before)
{
    (void)before;
}
#endif

/* Whether another CPU sees this one's accesses to RAM in their order, with no fence. */
#ifndef UNSPOOL_ARCH_IS_IN_ORDER
#define UNSPOOL_ARCH_IS_IN_ORDER 0
#endif

static UNSPOOL_ALWAYS_INLINE void unspool_arch_order_memory(void)
{
    if (UNSPOOL_ARCH_IS_IN_ORDER)
        __atomic_signal_fence(__ATOMIC_ACQ_REL);
    else
        __atomic_thread_fence(__ATOMIC_ACQ_REL);
}

/* Stores 32 bits at a constant offset from `base`, and then the 32 after them. */
#ifndef UNSPOOL_ARCH_STORE_PAIR
#define UNSPOOL_ARCH_STORE_PAIR(base, offset, first, second)                                       \
    unspool_store_in_order((unspool_u32 *)((char *)(base) + (offset)), first, second)

static UNSPOOL_ALWAYS_INLINE void unspool_store_in_order(volatile unspool_u32 *words,
                                                         uint32_t first, uint32_t second)
{
    words[0] = first;
    unspool_arch_order_memory();
    words[1] = second;
    unspool_barrier();
}
#endif

#ifndef UNSPOOL_ARCH_HAS_ROW_ERRATA
/* Mends a row that the toolchain is known to get wrong at the frame's exact PC. Returns its CFA. */
static inline unspool_word unspool_arch_mend_row(unspool_walk *walk, unspool_row *row,
                                                 unspool_word cfa)
{
    (void)walk, (void)row;
    return cfa;
}
#endif

#endif
