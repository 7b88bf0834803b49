/* The tick. It pushes R4 to R11 below the hardware's frame, which makes `struct context`. No task
 * uses the FPU. */
    .syntax unified
    .thumb
    .section .text.SysTick_Handler, "ax"
    .global SysTick_Handler, irq_entry
    .type   SysTick_Handler, %function
    .thumb_set irq_entry, SysTick_Handler   /* no other interrupt is raised */
SysTick_Handler:
    mrs     r0, psp
    subs    r0, #32
    mov     r1, r0
    stmia   r1!, {r4-r7}
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    stmia   r1!, {r4-r7}
    push    {r0, lr}
    bl      schedule
    mov     r1, r0
    adds    r1, #16
    ldmia   r1!, {r4-r7}
    msr     psp, r1
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    mov     r11, r7
    ldmia   r0!, {r4-r7}
    pop     {r0, pc}
    .size   SysTick_Handler, . - SysTick_Handler
