/* Returning as the hardware does. A handler is an ordinary function whose return address is
 * EXC_RETURN, and the bits of that value say where the interrupted registers are:
 *
 *     +-------------------+ the interrupted SP
 *     | pad               | if bit 9 of the stacked XPSR is set
 *     | S16-S31           | with S0-S15, in a Secure frame, if FPCCR.TS is set
 *     | S0-S15, FPSCR     | if FType is clear; lazy stacking leaves the same room
 *     | R0-R3, R12, LR,   |
 *     | PC, XPSR          |
 *     | signature, R4-R11 | the additional state, in a Secure frame, if DCRS or ES is clear
 *     +-------------------+ MSP or PSP
 *
 * Before ARMv8-M the bits S, DCRS and ES read as one, which gives the same answers. */
#include "base/arch.h"
#include "base/lookup.h"

#define LR_AT_RESET 0xffffffffu
#define CONTROL_SPSEL (1u << 1)
#define FPCCR_TS (1u << 26)

#define FP_STATE_SIZE 72u
#define SECURE_FP_STATE_SIZE 64u
/* Start-up code may leave a little unused above the first frame. */
#define RESET_SP_SLACK 256u

#define STACKED                                                                                    \
    (UNSPOOL_BITS(0, 3) | UNSPOOL_BIT(12) | UNSPOOL_BITS(UNSPOOL_REG_LR, UNSPOOL_REG_XPSR))
#define STACKED_ADDITIONALLY UNSPOOL_BITS(4, 11)
#define BANKED                                                                                     \
    (UNSPOOL_BIT(UNSPOOL_REG_SP) | UNSPOOL_BIT(UNSPOOL_REG_PSP) |                                  \
     UNSPOOL_BITS(UNSPOOL_REG_OTHER_MSP, UNSPOOL_REG_OTHER_CONTROL))

static bool is_in_thread_mode(const unspool_regs *regs)
{
    return unspool_has(regs->known, UNSPOOL_REG_XPSR) &&
           (regs->value[UNSPOOL_REG_XPSR] & XPSR_EXCEPTION) == 0;
}

static bool changes_security(unspool_word exc_return)
{
    return MAY_BE_ARMV8M && !(exc_return & EXC_RETURN_S) != !(exc_return & EXC_RETURN_ES);
}

static void swap_registers(unspool_regs *regs, unsigned own, unsigned other)
{
    unspool_word own_value = regs->value[own];

    regs->value[own] = regs->value[other];
    regs->value[other] = own_value;
}

/* Each security state has an MSP, a PSP and an SPSEL. The SPSEL in EXC_RETURN is the handler's, so
 * this puts the interrupted state's in its place. */
static bool swap_banks(unspool_regs *regs, unspool_word *exc_return)
{
    unspool_word control = regs->value[UNSPOOL_REG_OTHER_CONTROL];

    if ((regs->known & BANKED) != BANKED)
        return false;
    regs->value[UNSPOOL_REG_OTHER_CONTROL] = *exc_return & EXC_RETURN_SPSEL ? CONTROL_SPSEL : 0;
    *exc_return &= ~(unspool_word)EXC_RETURN_SPSEL;
    *exc_return |= control & CONTROL_SPSEL ? EXC_RETURN_SPSEL : 0;
    swap_registers(regs, UNSPOOL_REG_SP, UNSPOOL_REG_OTHER_MSP);
    swap_registers(regs, UNSPOOL_REG_PSP, UNSPOOL_REG_OTHER_PSP);
    return true;
}

/* If the hardware could not push its frame, that memory holds what was there before. A push that
 * would cross the stack limit leaves SP at the limit. */
static bool was_pushed(const unspool_regs *regs, unspool_word *frame)
{
    unspool_word cfsr = unspool_value_or_zero(regs, UNSPOOL_REG_CFSR), limit;

    if (MAY_BE_ARMV8M && cfsr & CFSR_STKOF &&
        !(unspool_regs_get(regs, UNSPOOL_REG_SPLIM, &limit) && *frame > limit)) {
        *frame -= BASIC_FRAME_SIZE;
        return false;
    }
    /* A Non-secure stack that has run into Secure memory sets no bit of its own. */
    if (MAY_BE_ARMV8M && unspool_value_or_zero(regs, UNSPOOL_REG_SFSR) & SFSR_AUVIOL &&
        unspool_arch_fault_address(regs, &limit) && limit - *frame < BASIC_FRAME_SIZE)
        return false;
    return !(cfsr & (CFSR_MSTKERR | CFSR_STKERR));
}

static bool has_overflowed(const unspool_regs *regs)
{
    return unspool_value_or_zero(regs, UNSPOOL_REG_CFSR) & (CFSR_STKOF | CFSR_MSTKERR);
}

/* With no `walk`, the address has been checked, or the ready entry vouches for it. */
static bool read_stacked(unspool_walk *walk, unspool_word address, unspool_word *value)
{
    if (walk)
        return unspool_read_word(walk, address, value);
    *value = *(const unspool_any_word *)unspool_pointer(address);
    return true;
}

static bool unstack(unspool_walk *walk, unspool_regs *regs, unspool_regmask registers,
                    unspool_word *sp)
{
    regs->known |= registers;
    /* Both sets have eight registers. */
    if (walk && unspool_may_load_words(&walk->memory, *sp, BASIC_FRAME_SIZE))
        walk = NULL;
    for (; registers != 0; registers &= registers - 1, *sp += UNSPOOL_WORD_SIZE)
        if (!read_stacked(walk, *sp, &regs->value[unspool_arch_lowest(registers)]))
            return false;
    return true;
}

static bool unstack_additional_state(unspool_walk *walk, unspool_regs *regs, unspool_word *sp)
{
    unspool_word signature;

    if (!read_stacked(walk, *sp, &signature) || (signature | 1) != INTEGRITY_SIGNATURE)
        return false;
    *sp += 2 * UNSPOOL_WORD_SIZE;
    return unstack(walk, regs, STACKED_ADDITIONALLY, sp);
}

static bool has_additional_state(unspool_word exc_return)
{
    return MAY_BE_ARMV8M && exc_return & EXC_RETURN_S &&
           ~exc_return & (EXC_RETURN_DCRS | EXC_RETURN_ES);
}

static bool unstack_frame(unspool_walk *walk, unspool_regs *regs, unspool_word exc_return,
                          unspool_word sp)
{
    if ((has_additional_state(exc_return) && !unstack_additional_state(walk, regs, &sp)) ||
        !unstack(walk, regs, STACKED, &sp))
        return false;
    if (!(exc_return & EXC_RETURN_FTYPE)) {
        sp += FP_STATE_SIZE;
        if (MAY_BE_ARMV8M && exc_return & EXC_RETURN_S &&
            unspool_value_or_zero(regs, UNSPOOL_REG_FPCCR) & FPCCR_TS)
            sp += SECURE_FP_STATE_SIZE;
    }
    regs->value[UNSPOOL_REG_SP] = sp + (regs->value[UNSPOOL_REG_XPSR] & XPSR_PADDED ? 4 : 0);
    return true;
}

/* The hardware makes the same check of the mode. The Thumb bit is clear after a call through an
 * even pointer, so only a guess is held to that. */
static bool is_credible(unspool_word xpsr, unspool_word exc_return, unsigned found_by)
{
    return (xpsr & XPSR_EXCEPTION ? ~exc_return : exc_return) & EXC_RETURN_THREAD &&
           (xpsr & XPSR_THUMB || !unspool_is_guess(found_by));
}

static void lose_frame(unspool_regs *regs, unspool_word exc_return, unspool_word frame)
{
    regs->known &= ~(STACKED | (has_additional_state(exc_return) ? STACKED_ADDITIONALLY : 0));
    regs->value[UNSPOOL_REG_XPSR] = XPSR_THUMB;
    if (exc_return & EXC_RETURN_THREAD)
        regs->known |= UNSPOOL_BIT(UNSPOOL_REG_XPSR);
    regs->value[UNSPOOL_REG_SP] = frame;
    regs->value[UNSPOOL_REG_PC] = 0;
}

static unspool_error_code return_from_exception(unspool_walk *walk, unspool_regs *regs,
                                                unspool_word exc_return, uint8_t *found_by)
{
    bool is_foreign = changes_security(exc_return);
    bool is_vouched_for =
        *found_by == UNSPOOL_FOUND_BY_CONTEXT && regs->value[12] == UNSPOOL_FRAME_IS_PUSHED_;
    unsigned stack_pointer;
    unspool_word frame;

    if (is_foreign && !swap_banks(regs, &exc_return))
        return UNSPOOL_ERR_SECURITY_BOUNDARY;
    stack_pointer =
        ~exc_return & (EXC_RETURN_THREAD | EXC_RETURN_SPSEL) ? UNSPOOL_REG_SP : UNSPOOL_REG_PSP;
    if (!unspool_has(regs->known, stack_pointer))
        return UNSPOOL_ERR_UNKNOWN_REGISTER;
    frame = regs->value[stack_pointer];
    if (stack_pointer == UNSPOOL_REG_PSP)
        walk->handler_sp = regs->value[UNSPOOL_REG_SP];

    regs->known |= UNSPOOL_BIT(UNSPOOL_REG_SP);
    regs->pc_is_return_address = false;
    if (*found_by == UNSPOOL_FOUND_BY_TABLE)
        *found_by = UNSPOOL_FOUND_BY_TRAP_FRAME;
    if (was_pushed(regs, &frame) &&
        unstack_frame(is_vouched_for ? NULL : walk, regs, exc_return, frame)) {
        if (is_credible(regs->value[UNSPOOL_REG_XPSR], exc_return, *found_by))
            return UNSPOOL_ERR_OK;
    } else if (is_foreign && !has_overflowed(regs)) {
        regs->known &= ~(STACKED | STACKED_ADDITIONALLY | BANKED); /* none is to be dumped */
        return UNSPOOL_ERR_SECURITY_BOUNDARY;
    }
    if (unspool_is_guess(*found_by))
        return unspool_fail_at(walk, UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS, frame);
    lose_frame(regs, exc_return, frame);
    *found_by = UNSPOOL_FOUND_BY_LOST_FRAME;
    return UNSPOOL_ERR_OK;
}

/* A stack that was overwritten with ones has the same value, but not at its end. */
static bool is_at_reset(const unspool_walk *walk, const unspool_regs *caller)
{
    return caller->value[UNSPOOL_REG_PC] == LR_AT_RESET &&
           walk->stack.range.end - caller->value[UNSPOOL_REG_SP] <= RESET_SP_SLACK;
}

unspool_error_code unspool_arch_return(unspool_walk *walk, unspool_regs *caller, uint8_t *found_by)
{
    unspool_word pc = caller->value[UNSPOOL_REG_PC];
    bool is_secure = MAY_BE_ARMV8M && unspool_has(caller->known, UNSPOOL_REG_OTHER_MSP);

    if (unspool_arch_is_trap_return(pc) && !is_in_thread_mode(caller))
        return return_from_exception(walk, caller, pc, found_by);
    if (MAY_BE_ARMV8M && (pc | 1) == FNC_RETURN)
        return UNSPOOL_ERR_SECURITY_BOUNDARY;

    /* Only a table gives the return address as it was saved. Other methods take the Thumb bit off.
     */
    if (*found_by != UNSPOOL_FOUND_BY_TABLE)
        return UNSPOOL_ERR_OK;
    if (is_at_reset(walk, caller))
        return UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP;
    /* Only a Secure gateway clears that bit, to mark a Non-secure caller. */
    if (!(pc & UNSPOOL_CODE_BIT_) && unspool_find_image(walk->config, pc - 1))
        return unspool_fail_at(
            walk, is_secure ? UNSPOOL_ERR_SECURITY_BOUNDARY : UNSPOOL_ERR_NOT_AFTER_CALL, pc);
    return UNSPOOL_ERR_OK;
}

unspool_word unspool_examine_armv8m_entry(const unspool_regs *regs, unspool_word *sp,
                                          unspool_word *fault_address)
{
    unspool_word exc_return = regs->value[UNSPOOL_REG_PC], frame;

    unspool_arch_fault_address(regs, fault_address);
    if (changes_security(exc_return)) {
        bool is_on_psp = exc_return & EXC_RETURN_THREAD &&
                         regs->value[UNSPOOL_REG_OTHER_CONTROL] & CONTROL_SPSEL;

        if ((regs->known & BANKED) != BANKED)
            return 0;
        *sp = regs->value[is_on_psp ? UNSPOOL_REG_OTHER_PSP : UNSPOOL_REG_OTHER_MSP];
    }
    frame = *sp;
    if (!was_pushed(regs, &frame))
        return 0;
    return BASIC_FRAME_SIZE + (has_additional_state(exc_return) ? ADDITIONAL_STATE_SIZE : 0);
}

void unspool_regs_from_exception(unspool_regs *regs, unspool_word exc_return, unspool_word msp,
                                 unspool_word psp)
{
    unspool_clear(regs, sizeof *regs);
    regs->pc_is_return_address = true;
    unspool_regs_set(regs, UNSPOOL_REG_PC, exc_return);
    unspool_regs_set(regs, UNSPOOL_REG_SP, msp);
    unspool_regs_set(regs, UNSPOOL_REG_PSP, psp);
}
