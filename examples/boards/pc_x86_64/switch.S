/* The tick. A context is a `struct trap_frame`. */
#include "trap.inc"

    .section .text.irq_entry, "ax"
    .global irq_entry
    .type   irq_entry, @function
irq_entry:
    push_trap_frame
    movq    %rsp, %rdi
    leaq    irq_stack_end(%rip), %rsp
    call    board_tick
    movq    %rax, %rsp
    return_from_trap
    .size   irq_entry, . - irq_entry
