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
/* Like unspool_print_backtrace, with a trace that starts in the calling function. It suits a
 * kernel's panic. In a trap's handler, the trace goes on through the stub to the code that faulted.
 */
__attribute__((always_inline)) static inline unspool_error_code
unspool_print_here(const unspool_config *config)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    return unspool_print_backtrace(config, &regs);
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
