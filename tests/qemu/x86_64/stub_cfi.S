/* A stub that describes itself with .cfi_signal_frame. */
#include <unspool/arch.h>
#include "trap.inc"

    .section .text.irq_entry, "ax"
    .global irq_entry
    .type   irq_entry, @function
irq_entry:
    push_trap_frame
    unless_on_irq_stack 1f
    movq    %rax, %rsp
1:  .cfi_startproc
    .cfi_signal_frame
    .cfi_def_cfa %rbx, 0
    .irp    column, 3,6,12,13,14,15
    .cfi_offset \column, \column * 8
    .endr
    .cfi_offset %rip, FRAME_RIP
    .cfi_offset %rsp, FRAME_RSP
    .cfi_offset UNSPOOL_COLUMN_CS, FRAME_CS
    call    board_acknowledge_irq
    call    uart_isr
    .cfi_endproc
    cli
    movq    %rbx, %rsp
    return_from_trap
    .size   irq_entry, . - irq_entry
