/* A start-up file in the manner of CMSIS: a vector table of weak handlers. */
    .syntax unified
    .thumb

.macro vector name
    .word   \name
    .weak   \name
    .thumb_set \name, Default_Handler
.endm

    .section .isr_vector, "a"
    .word   irq_stack_end, Reset_Handler
    .irp    name, NMI, HardFault, MemManage, BusFault, UsageFault, SecureFault
    vector  \name\()_Handler
    .endr
    .skip   3 * 4
    .irp    name, SVC, DebugMon, Reserved, PendSV, SysTick
    vector  \name\()_Handler
    .endr
    .word   irq_entry, irq_entry, irq_entry, irq_entry

    .section .text.Default_Handler, "ax"
    .type   Default_Handler, %function
Default_Handler:
    b       Default_Handler
    .size   Default_Handler, . - Default_Handler

/* As under an RTOS, `main` runs on PSP and handlers on MSP. */
    .section .text.Reset_Handler, "ax"
    .global Reset_Handler
    .type   Reset_Handler, %function
Reset_Handler:
    .cfi_startproc
    .cfi_undefined lr
    cpsid   i
    ldr     r0, =data_in_flash
    ldr     r1, =data_start
    ldr     r2, =data_end
    b       2f
1:  ldmia   r0!, {r3}
    stmia   r1!, {r3}
2:  cmp     r1, r2
    blo     1b

    ldr     r1, =bss_start
    ldr     r2, =bss_end
    movs    r3, #0
    b       4f
3:  stmia   r1!, {r3}
4:  cmp     r1, r2
    blo     3b

    ldr     r0, =main_stack_end
    msr     psp, r0
    movs    r0, #2
    msr     control, r0
    isb
    bl      board_init
    bl      main
    bl      board_exit
    .cfi_endproc
    .size   Reset_Handler, . - Reset_Handler
