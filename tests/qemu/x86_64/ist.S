/* Stubs with no CFI that the CPU enters on an IST stack. The first has no error code. */
#include "trap.inc"

.macro ist_stub name, handler, has_error_code
    .global \name, \name\()_end
    .type   \name, @function
\name:
    push_trap_frame \has_error_code
    movq    %rsp, %rdi
    call    \handler
\name\()_end:
    .size   \name, . - \name
.endm

    .text
    ist_stub irq_entry, on_interrupt, 0
    ist_stub double_fault_entry, on_double_fault, 1
