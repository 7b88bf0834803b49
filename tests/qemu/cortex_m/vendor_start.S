/* A start-up file whose only name for a fault's vector is HANDLER. Its own handler fails the run. */
    .syntax unified
    .thumb

    .section .isr_vector, "a"
    .word   main_stack_end, Reset_Handler, 0
    .word   HANDLER, HANDLER, HANDLER, HANDLER, HANDLER

    .text
    .weak   HANDLER
    .type   HANDLER, %function
HANDLER:
    movs    r0, #1
    bl      board_exit
    .size   HANDLER, . - HANDLER

    .global Reset_Handler
    .type   Reset_Handler, %function
Reset_Handler:
    .cfi_startproc
    .cfi_undefined lr
    ldr     r0, =data_in_flash
    ldr     r1, =data_start
    ldr     r2, =data_end
1:  ldmia   r0!, {r3}
    stmia   r1!, {r3}
    cmp     r1, r2
    blo     1b
    bl      board_init
    bl      main
    bl      board_exit
    .cfi_endproc
    .size   Reset_Handler, . - Reset_Handler
