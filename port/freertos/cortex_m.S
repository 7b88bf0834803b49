/* The code that tasks return to, and configASSERT's call. */
    .syntax unified
    .thumb
    .cfi_sections .eh_frame, .debug_frame   /* a vendor's script may fold or drop the first */

#define EVENT_ASSERT 2

/* The address is planted in each new task. With no call before it, it cannot be taken for a real
 * return address. */
    .section .text.unspool_task_exit, "ax"
    .balign 2
    .global unspool_task_exit, unspool_task_exit_end_
    .type   unspool_task_exit, %function
    .cfi_startproc
    .cfi_undefined lr
unspool_task_root:                          /* GDB looks a return address up just before it */
    nop
    nop
unspool_task_exit:
    ldr     r0, =.Lno_file
    movs    r1, #0
    movs    r2, #EVENT_ASSERT
    ldr     r3, =.Lreturned
    bl      unspool_freertos_fail_
    udf     #0
unspool_task_exit_end_:
    .cfi_endproc
    .size   unspool_task_exit, . - unspool_task_exit
.Lreturned:
    .ascii  "task returned"
.Lno_file:
    .byte   0
    .ltorg

/* It saves each assert two arguments, and jumps so as to have no frame. */
    .section .text.unspool_freertos_assert_, "ax"
    .balign 2
    .global unspool_freertos_assert_
    .type   unspool_freertos_assert_, %function
unspool_freertos_assert_:
    .cfi_startproc
    ldr     r3, =unspool_freertos_fail_
    mov     r12, r3
    movs    r2, #EVENT_ASSERT
    movs    r3, #0
    bx      r12
    .cfi_endproc
    .size   unspool_freertos_assert_, . - unspool_freertos_assert_
    .ltorg
