/* The chain's root, its trap and its innermost frame. */
    .syntax unified
    .thumb
    .text

.macro function name
    .global \name
    .type   \name, %function
\name:
.endm

    function run_on_stack
    .cfi_startproc
    .cfi_undefined lr
    mov     sp, r1
    blx     r0
    udf     #0
    .cfi_endproc

/* trap(handler, stack_end): does what a Cortex-M would for an interrupt on this call's return. */
    function trap
    bic     r2, lr, #1
    mov     r3, #0x01000000
    push    {r2, r3}
    push    {r0-r3, r12, lr}
    ldr     r2, =true_registers
    movs    r3, #16
    str     sp, [r2, #32]
    str     r3, [r2, #36]
    mov     sp, r1
    mov     r1, r0
    movs    r0, #40
    mvn     lr, #2
    bx      r1
    .global trap_end
trap_end:

/* Calls `corrupt` and `unwind` by turns. Only unspool runs here, and it is given its registers. */
    function measure_here
    .cfi_startproc
    push    {r3, lr}
    .cfi_adjust_cfa_offset 8
    .cfi_offset lr, -4
    ldr     r0, =true_registers
    stm     r0, {r4-r11}
    ldr     r0, =bottom_sp
    str     sp, [r0]
1:  bl      corrupt
    bl      unwind
    .global measure_return
measure_return:
    b       1b
    .cfi_endproc

    .section .note.GNU-stack, "", %progbits
