/* Parks the running task as FreeRTOS does, then lets `next_task` choose another. */
    .syntax unified
    .thumb
    .text
    .global PendSV_Handler
    .type   PendSV_Handler, %function
PendSV_Handler:
    mrs     r0, psp
    tst     lr, #0x10
    it      eq
    vstmdbeq r0!, {s16-s31}
    stmdb   r0!, {r4-r11, lr}
    bl      next_task
    ldmia   r0!, {r4-r11, lr}
    msr     psp, r0
    bx      lr
    .size   PendSV_Handler, . - PendSV_Handler
