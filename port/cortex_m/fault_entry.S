/* Saves what the hardware has not, moves to the reserve stack and calls C. port/reserve.h shows that
 * stack. Only ARMv6-M instructions are used, but where a condition says otherwise. */
#include "cpu_count.h"

    .syntax unified
    .thumb
    .cfi_sections .eh_frame, .debug_frame   /* a vendor's script may fold or drop the first */

#define HAS_MAIN_EXTENSION (__ARM_ARCH_ISA_THUMB >= 2)
#define RESERVE_REGS 12
#define VALUE(n) (8 + 4 * (n))              /* in an unspool_regs */
#define SETUP_DUMPER 8                      /* in unspool_fault */

#if defined(UNSPOOL_CPU_COUNT) && !defined(UNSPOOL_CPU_NUMBER)
#error "Cortex-M has no register for a CPU's number: define UNSPOOL_CPU_NUMBER with UNSPOOL_CPU_COUNT."
#endif

.macro handler name
    .global \name
    .type   \name, %function
\name:
.endm

.macro function name
    .section .text.\name, "ax"
    .balign 2
    handler \name
    .cfi_startproc
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
    .ltorg
.endm

/* Until SP has moved, an NMI takes this event's place. So R4 to R11 and LR stay as they were, and
 * the NMI's trace goes on through here into the code that faulted. */
    function unspool_fault_entry
    /* These replace the weak ones of CMSIS's start-up files, Microchip's and the pico-sdk's. */
    handler HardFault_Handler
    handler MemManage_Handler
    handler BusFault_Handler
    handler UsageFault_Handler
    handler SecureFault_Handler
    handler MemoryManagement_Handler
    handler isr_hardfault
    cpsid   i
    ldr     r3, =unspool_reserves_
    ldr     r3, [r3]
    ldm     r3!, {r1, r2}                   /* the first stack, and its size */
#ifdef UNSPOOL_CPU_COUNT
    UNSPOOL_CPU_NUMBER(r0)
    cmp     r0, #UNSPOOL_CPU_COUNT
    blo     3f
    mov     r0, sp                          /* it has no reserve stack */
    subs    r0, #UNSPOOL_ROOM_FOR_RESERVE
    b       4f
3:  ldr     r3, [r3]                        /* the stride */
    muls    r3, r0
    adds    r1, r3
#endif
    adds    r0, r1, r2
    mov     r3, sp
    subs    r3, r0, r3
    cmp     r3, r2
    mov     r2, lr
    bhs     4f

    /* A later event, whose registers go at R1. No configuration declares this stack, so its PC is
     * read here, unless the frame is on PSP. */
    lsls    r3, r2, #29
    bmi     5f
    ldr     r2, [sp, #6 * 4]
    b       5f

4:  movs    r3, #0                          /* a first event: no `resume`, and no attempt yet */
    str     r3, [r0]
    str     r3, [r0, #4]
    movs    r1, #RESERVE_REGS
    adds    r1, r0
#ifdef UNSPOOL_CPU_COUNT
    mov     r2, lr
#endif

5:  str     r2, [r1, #VALUE(15)]
#if HAS_MAIN_EXTENSION
    add     r2, r1, #VALUE(4)
    stmia   r2, {r4-r11}
    str     sp, [r1, #VALUE(13)]
    str     lr, [r1, #VALUE(14)]
#else
    movs    r2, #VALUE(4)
    adds    r2, r1
    stmia   r2!, {r4-r7}
    .irp    n, 8, 9, 10, 11, 13, 14
    mov     r2, r\n
    str     r2, [r1, #VALUE(\n)]
    .endr
#endif
    mrs     r2, xpsr
    str     r2, [r1, #VALUE(16)]
#if __ARM_ARCH >= 8
    mrs     r2, msplim
    str     r2, [r1, #VALUE(26)]
    movs    r2, #0
    msr     msplim, r2                      /* the reserve stack may lie below it */
#endif
    mov     sp, r0
    .cfi_undefined lr
    bl      unspool_fault_handle
1:  b       1b
    end     unspool_fault_entry

    function unspool_fault_leave
    mov     r2, lr
    subs    r2, #1                          /* a stacked PC has no Thumb bit */
    sub     sp, #32
    .cfi_def_cfa_offset 32
    str     r2, [sp, #24]
    str     r1, [sp, #28]
    bx      r0
    end     unspool_fault_leave

/* An unprivileged thread can neither mask interrupts nor move MSP. It traps if the entry has the
 * same dumper, and otherwise dumps where it is. */
    function unspool_dump_fatal_
    mrs     r1, ipsr
    cmp     r1, #0
    bne     1f
    mrs     r2, control
    lsrs    r2, r2, #1
    bcc     1f
    ldr     r2, =unspool_fault
    ldr     r2, [r2, #SETUP_DUMPER]
    ldr     r3, [r0]
    cmp     r2, r3
    ldr     r3, =unspool_dump_              /* R1 is zero: no episode */
    bne     2f
    ldr     r3, =unspool_fault_trap
    b       2f
1:  ldr     r3, =unspool_fault_trigger
2:  bx      r3
    end     unspool_dump_fatal_

    function unspool_fault_trap
    udf     #0
    end     unspool_fault_trap

/* The caller may be a thread on PSP, and MSP may have a limit that the reserve stack is below. */
    function unspool_fault_call
    push    {r4, lr}
    .cfi_def_cfa_offset 8
    .cfi_offset r4, -8
    .cfi_offset lr, -4
#if __ARM_ARCH >= 8
    mrs     r12, msplim
    movs    r3, #0
    msr     msplim, r3
#endif
    mrs     r3, msp
    mrs     r4, control
    msr     msp, r0
    .cfi_remember_state
    .cfi_undefined lr
    mov     lr, r2
    movs    r2, #0
    msr     control, r2
    isb
    mov     r2, r12
    push    {r2, r3}
    blx     lr
    pop     {r2, r3}
    msr     control, r4
    isb
    msr     msp, r3
    .cfi_restore_state
#if __ARM_ARCH >= 8
    msr     msplim, r2
#endif
    pop     {r4, pc}
    end     unspool_fault_call

#ifdef UNSPOOL_CPU_COUNT
    function unspool_fault_cpu
    UNSPOOL_CPU_NUMBER(r0)
    bx      lr
    end     unspool_fault_cpu
#endif

#if HAS_MAIN_EXTENSION && (defined(__ARM_FEATURE_DSP) || __ARM_ARCH >= 8)
#define CCR 0x14
#define CCR_DC_BIT 16
#define DCCMVAC 0x268
#define CACHE_LINE 32

/* A Cortex-M7 runs the code of an M4, so only CCR tells whether there is a cache. With the MPU off,
 * as in HardFault, even RAM that it kept out of the cache is write-back. Unprivileged code may not
 * touch these registers, and is never the entry. */
    function unspool_clean_cache_
    mrs     r2, ipsr
    cbnz    r2, 3f
    mrs     r2, control
    lsrs    r2, r2, #1
    bcs     2f
3:  ldr     r2, =0xe000ed00
    ldr     r3, [r2, #CCR]
    lsls    r3, r3, #31 - CCR_DC_BIT
    bpl     2f
    adds    r1, r0
    bic     r0, r0, #CACHE_LINE - 1
    dsb
1:  str     r0, [r2, #DCCMVAC]
    adds    r0, #CACHE_LINE
    cmp     r0, r1
    blo     1b
    dsb
2:  bx      lr
    end     unspool_clean_cache_
#endif
