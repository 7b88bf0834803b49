/* The interrupt stub, as a kernel might have it: no CFI, and a link word on the IRQ stack. */
#include "trap.inc"

    vector_table board_vectors, irq_entry

    .section .text.irq_entry, "ax"
    .global irq_entry, irq_entry_end
    .type   irq_entry, %function
irq_entry:
    push_trap_frame
    unless_on_irq_stack 1f
    str     x19, [x0, #-16]!                /* the link */
    mov     sp, x0
1:  bl      board_acknowledge_irq
    bl      uart_isr
    mov     sp, x19
    return_from_trap
irq_entry_end:
    .size   irq_entry, . - irq_entry
