/* A stub that describes itself with .cfi_signal_frame. */
#include <unspool/arch.h>
#include "trap.inc"

    vector_table board_vectors, irq_entry

    .section .text.irq_entry, "ax"
    .type   irq_entry, %function
irq_entry:
    push_trap_frame
    unless_on_irq_stack 1f
    mov     sp, x0
1:  .cfi_startproc
    .cfi_signal_frame
    .cfi_return_column 32
    .cfi_def_cfa x19, FRAME_SIZE
    .irp    n, 19,20,21,22,23,24,25,26,27,28,29,30
    .cfi_offset x\n, \n * 8 - FRAME_SIZE
    .endr
    .cfi_offset x13, 13 * 8 - FRAME_SIZE
    .cfi_offset 32, FRAME_ELR - FRAME_SIZE
    .cfi_offset UNSPOOL_COLUMN_SPSR, FRAME_SPSR - FRAME_SIZE
    bl      board_acknowledge_irq
    bl      uart_isr
    .cfi_endproc
    mov     sp, x19
    return_from_trap
    .size   irq_entry, . - irq_entry
