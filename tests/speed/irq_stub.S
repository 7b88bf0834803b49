/* For across_irq.c: the board's stub, described by <unspool/vectors.h> instead of a layout. */
#include <unspool/vectors.h>

#include "trap.inc"

    vector_table board_vectors, irq_entry

    .section .text.irq_entry, "ax"
    .global irq_entry
    .type   irq_entry, %function
irq_entry:
    .cfi_startproc
    unspool_no_frame
    push_trap_frame
    unspool_trap_frame sp, 0, x0, ..., x30, sp_el0, elr, spsr
    mov     x19, sp
    .cfi_def_cfa_register x19
    adrp    x0, irq_stack_end
    mov     sp, x0
    bl      board_acknowledge_irq
    bl      uart_isr
    mov     sp, x19
    unspool_no_frame
    return_from_trap
    .cfi_endproc
    .size   irq_entry, . - irq_entry
