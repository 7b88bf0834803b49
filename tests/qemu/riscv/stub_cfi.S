/* A stub that describes itself with .cfi_signal_frame. */
#include <unspool/arch.h>
#include "trap.inc"

#ifdef BOARD_SUPERVISOR
#define COLUMN(name) UNSPOOL_COLUMN_S##name
#else
#define COLUMN(name) UNSPOOL_COLUMN_M##name
#endif

    .cfi_sections .eh_frame, .debug_frame
    vector_table board_vectors, irq_entry

    .section .text.irq_entry, "ax"
    .type   irq_entry, %function
irq_entry:
    push_trap_frame
    unless_on_irq_stack 1f
    mv      sp, a0
1:  .cfi_startproc
    .cfi_signal_frame
    .cfi_def_cfa s1, FRAME_SIZE
    .irp    n, 1,5,6,8,9,18,19,20,21,22,23,24,25,26,27
    .cfi_offset \n, \n * WORD - FRAME_SIZE
    .endr
    .cfi_offset COLUMN(EPC), FRAME_EPC - FRAME_SIZE
    .cfi_offset COLUMN(STATUS), FRAME_STATUS - FRAME_SIZE
    call    board_acknowledge_irq
    call    uart_isr
    .cfi_endproc
    mv      sp, s1
    return_from_trap
    .size   irq_entry, . - irq_entry
