/* For smp.c: the stubs, the other CPUs' entry and the context switch. */
#include <unspool/vectors.h>

#include "board_cpu.h"

#define PHYSICAL(symbol) (symbol - KERNEL_BASE)
#define MSR_EFER 0xc0000080

.macro function name
    .global \name
    .type   \name, @function
\name:
    .cfi_startproc
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

/* The handler gets the vector, the error code and the interrupted RDI. */
.macro stub name, vector, has_error_code=0
    function \name
    unspool_trap_frame rsp, (8 * \has_error_code), rip, cs, rflags, rsp, ss
    .ifeq   \has_error_code
    pushq   $0
    .cfi_adjust_cfa_offset 8
    .endif
    unspool_push r15, r14, r13, r12, r11, r10, r9, r8, rbp, rdi, rsi, rbx, rcx, rdx, rax
    pushq   $0                              /* RSP stays a multiple of 16 */
    .cfi_adjust_cfa_offset 8
    cld
    movq    %rdi, %rdx
    movq    16 * 8(%rsp), %rsi
    movl    $\vector, %edi
    call    board_trap
    addq    $8, %rsp
    .cfi_adjust_cfa_offset -8
    unspool_pop rax, rdx, rcx, rbx, rsi, rdi, rbp, r8, r9, r10, r11, r12, r13, r14, r15
    addq    $8, %rsp
    .cfi_adjust_cfa_offset -8
    iretq
    end     \name
.endm

    .text
    stub    ipi_entry, 2
    stub    trap_entry, 14, 1
    stub    syscall_entry, SYSCALL_VECTOR
    stub    irq_entry, IRQ_VECTOR           /* board_init wants it, but nothing raises it */

/* smp.c copies this below 1 MiB, where a CPU starts in real mode. */
    .section .rodata.trampoline, "a"
    .code16
    .global trampoline, trampoline_end
trampoline:
    lgdtl   %cs:(1f - trampoline)
    movl    $0x620, %eax                    /* PAE and SSE */
    movl    %eax, %cr4
    movl    $PHYSICAL(top_table), %eax
    movl    %eax, %cr3
    movl    $MSR_EFER, %ecx
    movl    $0x100, %eax                    /* long mode */
    xorl    %edx, %edx
    wrmsr
    movl    $0x80000033, %eax               /* paging, protection and the FPU */
    movl    %eax, %cr0
    ljmpl   $SELECTOR_CODE, $PHYSICAL(cpu_entry)
1:  .word   SELECTOR_TSS - 1
    .long   PHYSICAL(board_gdt)
trampoline_end:
    .code64

    .text
    function cpu_entry
    unspool_root
    movabsq $1f, %rax
    jmp     *%rax
1:  movl    $SELECTOR_DATA, %eax
    movl    %eax, %ss
    movq    board_next_stack(%rip), %rsp
    call    board_run_cpu
    end     cpu_entry

    function board_switch
    unspool_push r15, r14, r13, r12, rbp, rbx
    movq    %rsp, (%rdi)
    movq    %rsi, %rsp
    unspool_switch_frame rsp, 0, rbx, rbp, r12, ..., r15, rip
    unspool_pop rbx, rbp, r12, r13, r14, r15
    ret
    end     board_switch

    function thread_entry
    unspool_root
    call    *%rbx
    end     thread_entry

    .section .note.GNU-stack, "", @progbits
