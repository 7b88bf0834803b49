    .syntax unified
    .thumb
    .text

#define SYSTICK 0xe000e010
#define ICSR 0xe000ed04
#define ICSR_PENDSTCLR (1 << 25)
#define ICSR_PENDSTSET (1 << 26)

    .global SysTick_Handler
    .type   SysTick_Handler, %function
SysTick_Handler:
    ldr     r0, =SYSTICK
    movs    r1, #4
    str     r1, [r0]                        /* stops it */
    ldr     r0, =ICSR
    ldr     r1, =ICSR_PENDSTCLR
    str     r1, [r0]
    mov     r0, r8
    mov     r1, r9
    mov     r2, r10
    mov     r3, r11
    push    {r0-r3, lr}
    push    {r4-r7}
    mov     r0, sp
    mrs     r1, psp
    push    {r0}
    bl      on_step
    add     sp, #36
    pop     {r3}
    ldr     r1, =timer_delay
    ldr     r1, [r1]
    cmp     r1, #0
    beq     1f
    ldr     r0, =SYSTICK
    str     r1, [r0, #4]
    str     r1, [r0, #8]
    movs    r1, #7
    str     r1, [r0]
1:  bx      r3

    .global timer_start, timer_runway, timer_runway_end
    .type   timer_start, %function
timer_start:
    ldr     r0, =ICSR
    ldr     r1, =ICSR_PENDSTSET
    str     r1, [r0]
    isb
timer_runway:
    .rept   64
    movs    r0, #0
    .endr
timer_runway_end:
    bx      lr
