/* A panic's report, printed on a spare stack. */
#include <unspool/report.h>

#include "base/arch.h"

#ifdef UNSPOOL_HAS_SPARE_STACK_

/* Calls `print(config, regs)` with SP at `top`. */
unspool_error_code unspool_call_on_stack_(const unspool_config *config, const unspool_regs *regs,
                                          void *top, __typeof__(unspool_print_backtrace) *print);

/* It is in this file because a link-time optimiser would not know which other one defines it. */
__asm__(".pushsection .text.unspool_call_on_stack_, \"ax\", %progbits\n"
        ".balign 4\n"
        ".globl unspool_call_on_stack_\n"
        ".hidden unspool_call_on_stack_\n"
        ".type unspool_call_on_stack_, %function\n"
        "unspool_call_on_stack_:\n"
        ".cfi_startproc\n" UNSPOOL_ARCH_CALL_ON_STACK ".cfi_endproc\n"
        ".size unspool_call_on_stack_, . - unspool_call_on_stack_\n"
        ".popsection");

/* This is the fast path of Lamport's mutual exclusion: of any that try at once, at most one wins.
 * It takes only loads and stores, since atomic instructions may fault while the MMU is off. */
static bool claim(unspool_spare_stack *spare, const void *claimant)
{
    spare->claimant_ = claimant;
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    if (spare->is_taken_)
        return false;
    spare->is_taken_ = true;
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    return spare->claimant_ == claimant;
}

unspool_error_code unspool_print_panic_(const unspool_config *config, unspool_regs *regs,
                                        unspool_spare_stack *spare)
{
    unspool_error_code code;

    /* A hook has faulted, and the kernel has panicked again. Another walk would do the same, and
     * in the end run off this stack. The registers are the panic's, and say nothing of the fault.
     */
    if (regs->value[UNSPOOL_REG_SP] - UNSPOOL_ADDRESS(spare->words_) < sizeof spare->words_) {
        regs->known = 0;
        unspool_print_nested_fault(config, regs);
        return UNSPOOL_ERR_FAULT_IN_REPORT;
    }
    if (!claim(spare, regs))
        return unspool_print_backtrace(config, regs);
    code = unspool_call_on_stack_(config, regs, spare->words_ + UNSPOOL_COUNT(spare->words_),
                                  unspool_print_backtrace);
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    spare->is_taken_ = false;
    return code;
}

#endif
