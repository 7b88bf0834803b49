/* call_unprivileged(function): gives up the CPU's privilege, and calls it on the same stack. */
#ifdef __x86_64__
#include "board_cpu.h"
#endif

    .text
    .balign 4
    .global call_unprivileged
    .type   call_unprivileged, %function
#if defined(__arm__)
    .syntax unified
    .thumb
call_unprivileged:
    .cfi_startproc
    .cfi_undefined lr
    ldr     r2, =0xe000ed94                 /* MPU_CTRL: the board allows it nothing */
    movs    r1, #0
    str     r1, [r2]
    movs    r1, #3
    msr     control, r1
    isb
    blx     r0
    nop
#elif defined(__aarch64__)
call_unprivileged:
    .cfi_startproc
    .cfi_undefined x30
    msr     sctlr_el1, xzr                  /* the board maps nothing for EL0 */
    mov     x1, sp
    msr     sp_el0, x1
    adr     x1, 1f
    msr     elr_el1, x1
    msr     spsr_el1, xzr
    eret
1:  blr     x0
    nop
#elif defined(__riscv)
    .option arch, +zicsr
call_unprivileged:
    .cfi_startproc
    .cfi_undefined ra
    lla     a1, 1f
    csrw    mepc, a1
    csrw    mstatus, zero
    mret
1:  jalr    a0
    nop
#else
call_unprivileged:
    .cfi_startproc
    .cfi_undefined %rip
    movb    $0xaf, board_gdt + (SELECTOR_USER_CODE_32 & ~3) + 6(%rip) /* now 64-bit */
    leaq    -8(%rsp), %rax
    pushq   $SELECTOR_USER_DATA
    pushq   %rax
    pushq   $2
    pushq   $SELECTOR_USER_CODE_32
    leaq    1f(%rip), %rax
    pushq   %rax
    iretq
1:  call    *%rdi
    nop
#endif
    .cfi_endproc
    .size   call_unprivileged, . - call_unprivileged
