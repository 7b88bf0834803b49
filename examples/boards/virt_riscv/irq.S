/* The interrupt stub, as an RTOS might have it: no CFI, and a link word on the IRQ stack. */
#include "trap.inc"

    vector_table board_vectors, irq_entry

    .section .text.irq_entry, "ax"
    .global irq_entry, irq_entry_end
    .type   irq_entry, %function
irq_entry:
    push_trap_frame
    unless_on_irq_stack 1f
    addi    sp, a0, -16
    STORE   s1, (sp)                        /* the link */
1:  call    board_acknowledge_irq
    call    uart_isr
    mv      sp, s1
    return_from_trap
irq_entry_end:
    .size   irq_entry, . - irq_entry
