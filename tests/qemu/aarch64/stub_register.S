/* A stub with no CFI and no link, at exception level LEVEL. x19 holds its frame's address. */
#include "trap.inc"

    vector_table board_vectors, irq_entry

    .section .text.irq_entry, "ax"
    .global irq_entry, irq_entry_end
    .type   irq_entry, %function
irq_entry:
    push_trap_frame LEVEL
    unless_on_irq_stack 1f
    mov     sp, x0
1:  bl      board_acknowledge_irq
    bl      uart_isr
    mov     sp, x19
    return_from_trap LEVEL
irq_entry_end:
    .size   irq_entry, . - irq_entry

/* Calls x0 on the spare stack, through SP_EL0, as an RTOS runs its threads. */
    .section .text.call_on_sp_el0, "ax"
    .global call_on_sp_el0
    .type   call_on_sp_el0, %function
call_on_sp_el0:
    .cfi_startproc
    stp     x29, x30, [sp, #-16]!
    mov     x29, sp
    .cfi_def_cfa x29, 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    adrp    x1, spare_stack_end
    msr     sp_el0, x1
    msr     spsel, #0
    blr     x0
    b       .
    .cfi_endproc
    .size   call_on_sp_el0, . - call_on_sp_el0
