/* For smp.c: the vectors, the other CPUs' entry and the context switch, all at EL1. */
#include <unspool/vectors.h>

#include "trap.inc"

.macro function name
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

.macro stub name, handler, checks, interrupt=0
    function \name
    unspool_no_frame
    .if     \checks
    unspool_check_stack 1024, interrupt=\interrupt
    .endif
    push_trap_frame
    unspool_trap_frame sp, 0, x0, ..., x30, sp_el0, elr, spsr
    mov     x0, sp
    bl      \handler
    ldp     x0, x1, [sp, #FRAME_ELR]
    msr     elr_el1, x0
    msr     spsr_el1, x1
    each_x_register ldr
    add     sp, sp, #FRAME_SIZE
    unspool_no_frame
    eret
    end     \name
.endm

    .text
    stub    trap_entry, board_trap, 1
    stub    ipi_entry, board_ipi, 1, 1
    stub    user_trap_entry, board_trap, 0
    stub    user_ipi_entry, board_ipi, 0

    .balign 2048
    function board_vectors
    unspool_no_frame
    .irp    prefix, , , user_, user_
    .irp    entry, \prefix\()trap_entry, \prefix\()ipi_entry, unspool_fault_entry, unspool_fault_entry
    .balign 128
    b       \entry
    .endr
    .endr
    end     board_vectors

/* PSCI starts it with the end of its stack in X0. */
    function cpu_entry
    unspool_root
    mov     sp, x0
    bl      board_run_cpu
    end     cpu_entry

    function board_switch
    unspool_push x29, x30
    unspool_push x27, x28
    unspool_push x25, x26
    unspool_push x23, x24
    unspool_push x21, x22
    unspool_push x19, x20
    mov     x2, sp
    str     x2, [x0]
    mov     sp, x1
    unspool_switch_frame sp, 0, x19, ..., x30
    unspool_pop x19, x20
    unspool_pop x21, x22
    unspool_pop x23, x24
    unspool_pop x25, x26
    unspool_pop x27, x28
    unspool_pop x29, x30
    ret
    end     board_switch

    function thread_entry
    unspool_root
    blr     x19
    end     thread_entry

    .section .note.GNU-stack, "", %progbits
