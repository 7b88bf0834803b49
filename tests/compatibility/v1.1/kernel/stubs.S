/* Each macro of <unspool/vectors.h>, with each of its parameters. None of this runs. */
#ifndef __arm__
#include <unspool/vectors.h>

    .section .text.stubs, "ax"
    .cfi_startproc
#if defined(__aarch64__)
.macro lowest register
    mrs     \register, tpidr_el1
.endm
    unspool_check_stack 272
    unspool_check_stack 272, limit=lowest, el=2, scratch=tpidr_el2, interrupt=1
    unspool_push x0, xzr
    unspool_pop x0, xzr
    unspool_trap_frame x19, 16, x0, ..., x17, _, fp, lr, 2, sp_el0, elr, spsr
    unspool_switch_frame x1, 0, x19, ..., x30, sp
#elif defined(__riscv)
.macro lowest register
    mv      \register, tp
.endm
    unspool_check_stack s, 256
    unspool_check_stack m, 256, limit=lowest
    unspool_trap_frame s1, 16, ra, ..., t6, _, sepc, sstatus
    unspool_trap_frame sp, 0, x1, 2, fp, mepc, mstatus
    unspool_switch_frame a1, 0, ra, sp, s0, s1, s2, ..., s11
    j       unspool_fault_entry_supervisor
#else
    unspool_trap_frame rsp, 16, rax, _, 2, r8, ..., r15, rip, cs, rflags, rsp, ss
    unspool_push rflags, rbx, rbp
    unspool_pop rbp, rbx, rflags
    unspool_switch_frame rsp, 0, rbx, rip
#endif
    unspool_no_frame
    unspool_root
    nop
    .cfi_endproc
#endif

    .section .note.GNU-stack, "", %progbits
