/* The context switch. Like FreeRTOS's it has no CFI, and keeps nothing of the task on its own stack.
 */
#include "FreeRTOS.h"

.macro function name
    .global \name
    .type   \name, %function
\name:
.endm

#ifdef __arm__

#if defined(CONTEXT_EXC_RETURN) && CONTEXT_EXC_RETURN < 8
#define R4 (CONTEXT_EXC_RETURN + 1)
#else
#define R4 0
#endif

    .syntax unified
    .thumb
    .section .text.PendSV_Handler, "ax"
    function PendSV_Handler
    mrs     r1, psp
#ifdef __ARM_FP
    tst     lr, #0x10
    it      eq
    vstmdbeq r1!, {s16-s31}
#endif
    subs    r1, #4 * CONTEXT_WORDS
    ldr     r0, =pxCurrentTCB
    ldr     r0, [r0]
    str     r1, [r0]
#ifdef CONTEXT_EXC_RETURN
    mov     r0, lr
    str     r0, [r1, #4 * CONTEXT_EXC_RETURN]
#endif
#if __ARM_ARCH >= 8
    mrs     r0, psplim
    str     r0, [r1]
#endif
    adds    r1, #4 * R4
    stmia   r1!, {r4-r7}
    .irp    n, 8, 9, 10, 11
    mov     r7, r\n
    stmia   r1!, {r7}
    .endr
    bl      vTaskSwitchContext

.Lresume:
    ldr     r0, =pxCurrentTCB
    ldr     r0, [r0]
    ldr     r1, [r0]
    .irp    n, 11, 10, 9, 8, 7, 6, 5, 4
    ldr     r0, [r1, #4 * (R4 + \n - 4)]
    mov     r\n, r0
    .endr
#ifdef CONTEXT_EXC_RETURN
    ldr     r2, [r1, #4 * CONTEXT_EXC_RETURN]
#else
    ldr     r2, =0xfffffffd
#endif
#if __ARM_ARCH >= 8
    ldr     r0, [r1]
    msr     psplim, r0
#endif
    adds    r1, #4 * CONTEXT_WORDS
#ifdef __ARM_FP
    tst     r2, #0x10
    it      eq
    vldmiaeq r1!, {s16-s31}
#endif
    msr     psp, r1
    bx      r2
    .size   PendSV_Handler, . - PendSV_Handler

/* The first call starts the first task. */
    function SVC_Handler
    ldr     r0, =has_started
    ldr     r1, [r0]
    str     r0, [r0]
    cmp     r1, #0
    beq     .Lresume
    ldr     r0, =vPortSVCHandler_C
    bx      r0
    .size   SVC_Handler, . - SVC_Handler
    .ltorg

    .lcomm  has_started, 4

#else

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif
#define WORD (__riscv_xlen / 8)
#if STAND_IN_VERSION < 1005
#define SIZE (30 * WORD)
#else
#define SIZE (31 * WORD)
#endif
#if STAND_IN_VERSION < 1103
#define RA 1
#else
#define RA 2
#endif

.macro from_x5 op
    .irp    n, 5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op     x\n, (RA + \n - 4) * WORD(sp)
    .endr
.endm

.macro load_task
    LOAD    sp, pxCurrentTCB
    LOAD    sp, (sp)
.endm

    .option arch, +zicsr
    .section .text.freertos_risc_v_trap_handler, "ax"
    .balign 256
    function freertos_risc_v_trap_handler
    addi    sp, sp, -SIZE
    STORE   ra, RA * WORD(sp)
    from_x5 STORE
    LOAD    t0, pxCurrentTCB
    STORE   sp, (t0)
    mv      s0, sp
    LOAD    sp, xISRStackTop
    csrr    t0, mepc
    csrr    t1, mcause
    STORE   t0, (s0)
    bltz    t1, 2f
    addi    t1, t1, -11
1:  bnez    t1, 1b                          /* a fault ends here */
    addi    t0, t0, 4
    STORE   t0, (s0)
    call    vTaskSwitchContext
    j       3f
2:  call    freertos_risc_v_application_interrupt_handler
3:  load_task
    LOAD    t0, (sp)
    csrw    mepc, t0
    LOAD    ra, RA * WORD(sp)
    from_x5 LOAD
    addi    sp, sp, SIZE
    mret
    .size   freertos_risc_v_trap_handler, . - freertos_risc_v_trap_handler

/* The first task is returned to, with its entry in RA. */
    function xPortStartFirstTask
#if STAND_IN_VERSION < 1005
    lla     t0, freertos_risc_v_trap_handler
    csrw    mtvec, t0
#endif
    load_task
    LOAD    ra, (sp)
    from_x5 LOAD
    addi    sp, sp, SIZE
    csrsi   mstatus, 8
    ret
    .size   xPortStartFirstTask, . - xPortStartFirstTask

    .weak   freertos_risc_v_application_interrupt_handler
freertos_risc_v_application_interrupt_handler:
    ret

    .section .note.GNU-stack, "", %progbits
#endif
