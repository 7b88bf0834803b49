/* The code that tasks start in and return to, configASSERT's call, and the way from a fault to the
 * ready entry. */
#define EVENT_ASSERT 2
#define MACHINE_ECALL 11

    .option arch, +zicsr
    .cfi_sections .eh_frame, .debug_frame   /* a vendor's script may fold or drop the first */

.macro port_function name, alignment=4
    .section .text.\name, "ax"
    .balign \alignment
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
.endm

.macro port_end name
    .cfi_endproc
    .size   \name, . - \name
.endm

/* The address is planted in each new task. With no call before it, it cannot be taken for a real
 * return address. */
    .section .text.unspool_task_exit, "ax"
    .balign 4
    .global unspool_task_exit, unspool_task_exit_end_
    .type   unspool_task_exit, %function
    .cfi_startproc
    .cfi_undefined ra
unspool_task_root:                          /* GDB looks a return address up just before it */
    nop
    nop
unspool_task_exit:
    lla     a0, .Lno_file
    li      a1, 0
    li      a2, EVENT_ASSERT
    lla     a3, .Lreturned
    call    unspool_freertos_fail_
    unimp
unspool_task_exit_end_:
    port_end unspool_task_exit

/* It saves each assert two arguments, and jumps so as to have no frame. */
    port_function unspool_freertos_assert_
    li      a2, EVENT_ASSERT
    li      a3, 0
    tail    unspool_freertos_fail_
    port_end unspool_freertos_assert_

/* The kernel's handler would push a frame on the stack that faulted, and over the saved task if the
 * fault is in an interrupt. Then it would spin. So this comes first: the linker's --wrap gives it
 * the place of the handlers that MTVEC or a vector table names. */
    port_function __wrap_freertos_risc_v_trap_handler, 256
    .global __wrap_freertos_risc_v_exception_handler
__wrap_freertos_risc_v_exception_handler:
    .cfi_undefined ra
    csrw    mscratch, t0
    csrr    t0, mcause
    bltz    t0, 1f
    addi    t0, t0, -MACHINE_ECALL
    beqz    t0, 1f
    csrr    t0, mscratch
    j       unspool_fault_entry
1:  csrr    t0, mscratch
    j       __real_freertos_risc_v_trap_handler
    port_end __wrap_freertos_risc_v_trap_handler

/* T2 has the task's entry. Before 10.5 the kernel has just set MTVEC itself, out of --wrap's reach. */
    port_function unspool_first_task
    lla     ra, unspool_task_exit
    lla     t0, unspool_freertos_has_begun_
    li      t1, 1
    sb      t1, (t0)
    csrr    t0, mtvec
    lla     t1, __real_freertos_risc_v_trap_handler
    bne     t0, t1, 1f
    lla     t0, __wrap_freertos_risc_v_trap_handler
    csrw    mtvec, t0
1:  jr      t2
    port_end unspool_first_task

    .section .rodata.unspool_task_exit, "a"
.Lreturned:
    .ascii  "task returned"
.Lno_file:
    .byte   0

    .section .bss.unspool_freertos_has_begun_, "aw", %nobits
    .global unspool_freertos_has_begun_
unspool_freertos_has_begun_:
    .skip   1

    .section .note.GNU-stack, "", %progbits
