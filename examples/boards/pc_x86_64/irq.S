/* The interrupt stub, as a kernel might have it: no CFI, and a link word on the IRQ stack. */
#include "trap.inc"

    .section .text.irq_entry, "ax"
    .global irq_entry, irq_entry_end
    .type   irq_entry, @function
irq_entry:
    push_trap_frame
    unless_on_irq_stack 1f
    leaq    -16(%rax), %rsp
    movq    %rbx, (%rsp)                    /* the link */
1:  call    board_acknowledge_irq
    call    uart_isr
    cli
    movq    %rbx, %rsp
    return_from_trap
irq_entry_end:
    .size   irq_entry, . - irq_entry
