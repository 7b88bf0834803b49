/* What follows a step that has failed: a guess, or else the verdict on the whole walk. */
#include "walk/walk.h"

UNSPOOL_NOINLINE unspool_error_code unspool_no_image_error(unspool_word pc)
{
    if (pc >= 0x1000)
        return UNSPOOL_ERR_NATIVE_NO_PID_PAGE_MAPPING;
    return pc == 0 ? UNSPOOL_ERR_NATIVE_ZERO_PC : UNSPOOL_ERR_NATIVE_SMALL_PC;
}

static unspool_verdict verdict_at_root(const unspool_walk *walk)
{
    if (!unspool_has_role(walk->region, UNSPOOL_ROLE_ROOT_) && walk->has_roots)
        return UNSPOOL_VERDICT_UNEXPECTED_ROOT;
    return walk->frame.uncertain ? UNSPOOL_VERDICT_RECOVERED : UNSPOOL_VERDICT_COMPLETE;
}

static bool is_in_unknown_user_code(const unspool_walk *walk)
{
    return walk->result.frame_count > 0 && !walk->image && !walk->region &&
           (unspool_arch_is_unprivileged(&walk->regs) || unspool_is_in_user_space(walk));
}

static bool is_about_foreign_mode(unspool_error_code code)
{
    return unspool_is_compat_mode(code) || UNSPOOL_IS_ERROR(code, UNSPOOL_ERR_SECURITY_BOUNDARY) ||
           UNSPOOL_IS_ERROR(code, UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS);
}

/* Gives cfi-error for all that has no verdict of its own. */
static UNSPOOL_ALWAYS_INLINE unspool_verdict verdict_of_code(unspool_error_code code)
{
    if (code == UNSPOOL_ERR_STACK_LENGTH_EXCEEDED || code == UNSPOOL_ERR_TOO_MANY_CROSSINGS ||
        code == UNSPOOL_ERR_STACK_COPY_ENDED)
        return UNSPOOL_VERDICT_TRUNCATED;
    if (UNSPOOL_ARCH_HAS_FOREIGN_MODES && is_about_foreign_mode(code))
        return UNSPOOL_VERDICT_FOREIGN_MODE;
    return code == UNSPOOL_ERR_RETURN_ADDRESS_PATCHED ? UNSPOOL_VERDICT_PATCHING_FAILED
                                                      : UNSPOOL_VERDICT_CFI_ERROR;
}

static unspool_verdict verdict_of_place(const unspool_walk *walk)
{
    if (unspool_has_role(walk->region, UNSPOOL_ROLE_TRAMPOLINE_))
        return UNSPOOL_VERDICT_IN_TRAMPOLINE;
    if (walk->frame.found_by == UNSPOOL_FOUND_BY_FRAME_POINTER)
        return UNSPOOL_VERDICT_FRAME_POINTER_ERROR;
    return walk->result.frame_count > 1 ? UNSPOOL_VERDICT_CFI_ERROR
                                        : UNSPOOL_VERDICT_FIRST_FRAME_ERROR;
}

unspool_error_code unspool_conclude(unspool_walk *walk, unspool_error_code code)
{
    unspool_result *result = &walk->result;

    result->code = code;
    result->verdict = verdict_of_code(code);
    if (code == UNSPOOL_AT_ROOT) {
        result->verdict = verdict_at_root(walk);
        result->code = result->first_error;
        if (result->first_error)
            result->address = walk->first_error_address;
    } else if (result->verdict == UNSPOOL_VERDICT_CFI_ERROR) {
        result->verdict = verdict_of_place(walk);
        if (is_in_unknown_user_code(walk)) {
            result->verdict = UNSPOOL_VERDICT_FOREIGN_MODE;
            result->foreign_sp = walk->frame.sp;
            /* A user program may lie at any address, so a low one shows no null call. */
            result->code = code = UNSPOOL_ERR_NATIVE_NO_PID_PAGE_MAPPING;
        }
    }
    return code;
}

/* An address on an unknown stack, or just off either end of the frame's, has a better explanation
 * than corruption. */
static unspool_error_code explain(const unspool_walk *walk, unspool_error_code code)
{
    unspool_word address = walk->result.address;

    if (address < walk->frame.sp ||
        (code != UNSPOOL_ERR_NATIVE_PC_READ && code != UNSPOOL_ERR_MEMORY_READ &&
         code != UNSPOOL_ERR_SP_OUTSIDE_STACKS && code != UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS))
        return code;
    if (walk->stack.range.end == 0)
        return UNSPOOL_ERR_SP_OUTSIDE_STACKS;
    if (address < walk->stack.range.start)
        return UNSPOOL_ERR_STACK_OVERFLOW;
    return walk->stack.partial ? UNSPOOL_ERR_STACK_COPY_ENDED : code;
}

/* Where the configuration has said how to step, or that there is no step, a guess adds nothing. */
static bool may_guess(const unspool_walk *walk, unspool_error_code code)
{
    return code != UNSPOOL_AT_ROOT && code != UNSPOOL_ERR_NO_PROGRESS &&
           code != UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE &&
           verdict_of_code(code) == UNSPOOL_VERDICT_CFI_ERROR && !walk->region;
}

UNSPOOL_NOINLINE unspool_error_code unspool_recover(unspool_walk *walk, unspool_error_code code)
{
    unspool_fallback *const *fallbacks = walk->config->fallbacks;
    unspool_result *result = &walk->result;
    unspool_word address = result->address;

    code = explain(walk, code);
    for (size_t i = 0;
         i < UNSPOOL_COUNT(walk->config->fallbacks) && fallbacks[i] && may_guess(walk, code); i++) {
        unspool_error_code refusal = fallbacks[i](walk);

        /* If the guess is refused, the step's own error stands, unless no frame has room. */
        if (refusal == UNSPOOL_ERR_STACK_LENGTH_EXCEEDED)
            return unspool_conclude(walk, unspool_fail_at(walk, refusal, walk->frame.pc));
        result->address = address;
        if (!refusal) {
            /* The step out of an RTOS's trap handler is among them, and is exact. */
            if (UNSPOOL_ARCH_KEEPS_TASK_SP || unspool_is_guess(walk->frame.found_by))
                unspool_note_guess(walk, code, address);
            return UNSPOOL_ERR_OK;
        }
    }
    return unspool_conclude(walk, code);
}
