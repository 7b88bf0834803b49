/* Text, written through the port's `write`. docs/report.md gives the format. */
#ifndef UNSPOOL_REPORT_H
#define UNSPOOL_REPORT_H

#include <unspool/config.h>

UNSPOOL_BEGIN_DECLS_

/* Prints the report: the fault's cause, the images, and the trace that starts from `regs`. Each
 * line is written as soon as it is known, so a reset in the middle loses only the rest. Returns the
 * code that the closing line shows. */
unspool_error_code unspool_print_backtrace(const unspool_config *config, const unspool_regs *regs);

#ifdef UNSPOOL_CAPTURED_
/* Like unspool_print_backtrace, with a trace that starts in the calling function. In a trap's
 * handler, the trace goes on through the stub to the code that faulted. */
__attribute__((always_inline)) static inline unspool_error_code
unspool_print_here(const unspool_config *config)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    return unspool_print_backtrace(config, &regs);
}
#endif

#ifdef UNSPOOL_HAS_SPARE_STACK_
/* Room for a report and its hooks: 8 KiB, or 4 KiB on a 32-bit CPU. It must start as zeros, and its
 * members are private. */
typedef struct unspool_spare_stack {
    unspool_word words_[1020];
    const void *volatile claimant_;
    volatile bool is_taken_;
} __attribute__((aligned(16))) unspool_spare_stack;

/* Private, for unspool_print_panic. */
unspool_error_code unspool_print_panic_(const unspool_config *config, unspool_regs *regs,
                                        unspool_spare_stack *spare);

/* Like unspool_print_here, for a kernel's panic, which may come with little stack left. It prints
 * on `spare`, or on the current stack while another CPU has that. If a hook faults and the kernel
 * panics again, that call only closes the report, and returns ERR_FAULT_IN_REPORT. Cortex-M has
 * UNSPOOL_ASSERT instead. */
__attribute__((always_inline)) static inline unspool_error_code
unspool_print_panic(const unspool_config *config, unspool_spare_stack *spare)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    return unspool_print_panic_(config, &regs, spare);
}
#endif

/* Prints a second fault's cause and closes the report that it interrupted. Call it when the fault
 * handler is entered again. It reads no stack, code or table. */
void unspool_print_nested_fault(const unspool_config *config, const unspool_regs *regs);

/* Checks the configuration, prints a line for each mistake, and returns the first one's code. If
 * there is none, it prints nothing and returns OK. Call it once at boot, before any code is
 * patched: it compares generated tables with a CRC of the code. */
unspool_error_code unspool_check_config(const unspool_config *config);

UNSPOOL_END_DECLS_

#endif
