/* For smp.c: the vectors, the other harts' entry and the context switch, all in machine mode. */
#include <unspool/vectors.h>

#include "trap.inc"

#define SWITCH_SIZE (14 * WORD)

    .cfi_sections .eh_frame, .debug_frame

.macro function name
    .balign 4
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

/* Puts everything but SP, which is already at the frame, in its slot. */
.macro save_registers
    each_x_register STORE
    csrr    t0, mepc
    STORE   t0, FRAME_EPC(sp)
    csrr    t0, mstatus
    STORE   t0, FRAME_STATUS(sp)
.endm

.macro call_handler
    unspool_trap_frame sp, 0, _, ra, ..., t6, mepc, mstatus, 2
    mv      a0, sp
    call    board_trap
    LOAD    t0, FRAME_STATUS(sp)
    csrw    mstatus, t0
    LOAD    t0, FRAME_EPC(sp)
    csrw    mepc, t0
.endm

/* TP has the lowest address of the thread's stack. */
.macro load_limit register
    mv      \register, tp
.endm

    .text
    function ipi_entry
    unspool_check_stack m, 1024, limit=load_limit
    j       1f
    end     ipi_entry

    function trap_entry
    unspool_check_stack m, 1024
1:  addi    sp, sp, -FRAME_SIZE
    save_registers
    addi    t0, sp, FRAME_SIZE
    STORE   t0, 2 * WORD(sp)
    call_handler
    each_x_register LOAD
    addi    sp, sp, FRAME_SIZE
    unspool_no_frame
    mret
    end     trap_entry

/* While user code runs, mtvec points here and mscratch has the kernel's SP. */
    function user_trap_entry
    unspool_no_frame
    csrrw   sp, mscratch, sp
    addi    sp, sp, -FRAME_SIZE
    save_registers
    csrr    t0, mscratch
    STORE   t0, 2 * WORD(sp)
    lla     t0, trap_entry
    csrw    mtvec, t0
    call_handler
    lla     t0, user_trap_entry
    csrw    mtvec, t0
    addi    t0, sp, FRAME_SIZE
    csrw    mscratch, t0
    each_x_register LOAD
    LOAD    sp, 2 * WORD(sp)
    unspool_no_frame
    mret
    end     user_trap_entry

    .section .text.board_vectors, "ax"
    .option push
    .option norvc
    .option norelax
    .balign 64
    function board_vectors
    unspool_no_frame
    j       trap_entry
    .rept   11
    j       ipi_entry
    .endr
    end     board_vectors
    .option pop
    .text

/* It waits for a software interrupt, since .bss is being cleared until then. */
    function cpu_entry
    unspool_root
    csrsi   mie, 8
1:  wfi
    csrr    a1, mip
    andi    a1, a1, 8
    beqz    a1, 1b
    fence
    LOAD    sp, board_next_stack
    call    board_run_cpu
    end     cpu_entry

.macro each_saved_register op
    .set    .Lat, 0
    .irp    register, ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, tp
    \op     \register, .Lat(sp)
    .set    .Lat, .Lat + WORD
    .endr
.endm

    function board_switch
    addi    sp, sp, -SWITCH_SIZE
    .cfi_def_cfa_offset SWITCH_SIZE
    each_saved_register STORE
    STORE   sp, (a0)
    mv      sp, a1
    unspool_switch_frame sp, 0, ra, s0, s1, s2, ..., s11, tp
    each_saved_register LOAD
    addi    sp, sp, SWITCH_SIZE
    unspool_switch_frame sp, 0
    ret
    end     board_switch

    function thread_entry
    unspool_root
    jalr    s0
    end     thread_entry

    .section .rodata.board_is_supervisor, "a"
    .global board_is_supervisor
board_is_supervisor:
    .byte   0

    .section .note.GNU-stack, "", %progbits
