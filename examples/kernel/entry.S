/* Boot, traps and threads, at EL1. Each line that starts with `unspool_` says where the registers
 * are from there on, or checks the stack. */
#include <unspool/vectors.h>

#include "kernel.h"

#define FRAME_SIZE (34 * 8)

.macro function name
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

.macro each_register op
    .irp    n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30
    \op     x\n, [sp, #\n * 8]
    .endr
.endm

/* With the MMU off there is no guard page. TPIDR_EL1 has the lowest address of the thread's stack. */
.macro stack_limit register
    mrs     \register, tpidr_el1
.endm

.macro push_trap_frame
    sub     sp, sp, #FRAME_SIZE
    each_register str
    mrs     x0, elr_el1
    mrs     x1, spsr_el1
    stp     x0, x1, [sp, #31 * 8]
    unspool_trap_frame sp, 0, x0, ..., x30, elr, spsr, _
.endm

    .text
    function start
    unspool_root
    ldr     x0, =vectors
    msr     vbar_el1, x0
    ldr     x0, =boot_stack
    msr     tpidr_el1, x0
    add     sp, x0, #STACK_SIZE
    bl      kernel_main
    b       power_off
    end     start

    function irq_entry
    unspool_check_stack FRAME_SIZE, limit=stack_limit, interrupt=1
    push_trap_frame
    mov     x19, sp
    .cfi_def_cfa_register x19
    ldr     x0, =irq_stack + STACK_SIZE
    mov     sp, x0
    bl      handle_irq
    mov     sp, x19
    .cfi_def_cfa_register sp
    each_register ldr
    add     sp, sp, #FRAME_SIZE
    unspool_no_frame
    eret
    end     irq_entry

    function fault_entry
    unspool_check_stack 4000, limit=stack_limit
    push_trap_frame
    mrs     x0, esr_el1
    mrs     x1, far_el1
    bl      handle_fault
    b       power_off
    end     fault_entry

/* switch_threads(from, to) */
    function switch_threads
    unspool_push x29, x30
    unspool_push x27, x28
    unspool_push x25, x26
    unspool_push x23, x24
    unspool_push x21, x22
    unspool_push x19, x20
    mov     x2, sp
    str     x2, [x0]
    ldp     x2, x3, [x1]
    msr     tpidr_el1, x3
    mov     sp, x2
    unspool_switch_frame sp, 0, x19, ..., x30
    unspool_pop x19, x20
    unspool_pop x21, x22
    unspool_pop x23, x24
    unspool_pop x25, x26
    unspool_pop x27, x28
    unspool_pop x29, x30
    ret
    end     switch_threads

/* A new thread comes here, with its function in X19. */
    function thread_entry
    unspool_root
    blr     x19
    b       power_off
    end     thread_entry

    function power_off
    mov     x0, #0x0008                     /* PSCI's SYSTEM_OFF */
    movk    x0, #0x8400, lsl #16
    hvc     #0
    end     power_off

    .balign 2048
    function vectors
    unspool_no_frame
    .rept   4
    .irp    entry, fault_entry, irq_entry, fault_entry, fault_entry
    .balign 128
    b       \entry
    .endr
    .endr
    end     vectors

/* The IRQ stack is last, so that it is above any thread's limit. */
    .bss
    .balign 16
    .global boot_stack, idle_stack, irq_stack
boot_stack:
    .skip   STACK_SIZE
idle_stack:
    .skip   STACK_SIZE
irq_stack:
    .skip   STACK_SIZE

    .section .note.GNU-stack, "", %progbits
