/* Saves what the hardware has not in a static frame, moves to the reserve stack and calls C. Only
 * ARMv6-M instructions are used, but for the stack limits. */

    .syntax unified
    .thumb

.macro handler name
    .global \name
    .type   \name, %function
\name:
.endm

    .section .text.unspool_fault_entry, "ax"
    handler unspool_fault_entry
    /* These replace the weak ones of a CMSIS start-up file. */
    handler HardFault_Handler
    handler MemManage_Handler
    handler BusFault_Handler
    handler UsageFault_Handler
    handler SecureFault_Handler
    .cfi_startproc
    .cfi_undefined lr
    cpsid   i
    ldr     r0, =saved_registers
    stmia   r0!, {r4-r7}
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    stmia   r0!, {r4-r7}
    mov     r1, lr
    mov     r2, sp
    movs    r3, #0
#if __ARM_ARCH >= 8
    mrs     r4, msplim
    msr     msplim, r3                      /* the reserve stack may lie below it */
    mov     r3, r4
#endif
    subs    r0, #8 * 4
    ldr     r4, =unspool_reserve_stack
    ldr     r5, =unspool_reserve_stack_size
    ldr     r5, [r5]
    adds    r4, r5
    mov     sp, r4
    bl      unspool_fault_handle
1:  b       1b
    .cfi_endproc
    .size   unspool_fault_entry, . - unspool_fault_entry
    .ltorg

    handler unspool_fault_leave
    .cfi_startproc
    mov     r2, lr
    subs    r2, #1                          /* a stacked PC has no Thumb bit */
    sub     sp, #32
    .cfi_def_cfa_offset 32
    str     r2, [sp, #24]
    str     r1, [sp, #28]
    bx      r0
    .cfi_endproc
    .size   unspool_fault_leave, . - unspool_fault_leave

    .section .bss.unspool_fault, "aw", %nobits
    .balign 4
saved_registers:
    .skip   8 * 4
