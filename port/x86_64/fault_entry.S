/* Saves the registers below the hardware's frame, moves all that to the reserve stack and calls C.
 * The frame is `struct saved_frame` in fault.c. */
#include "cpu_count.h"

#define VECTORS_WITH_ERROR_CODE 0x60227d00
#define FRAME_WORDS (16 + 7)
#define FRAME_RSP (21 * 8)
#define RED_ZONE 128
#define SMALLEST_CACHE_LINE 32

/* The initial APIC ID. The entry lets a number's code use RAX, RBX, RCX and RDX. */
.macro apic_id r
    movl    $1, %eax
    cpuid
    shrl    $24, %ebx
    movq    %rbx, \r
.endm

#ifndef UNSPOOL_CPU_NUMBER
#define UNSPOOL_CPU_NUMBER(r) apic_id r
#endif

.macro function name
    .section .text.\name, "ax"
    .global \name
    .type   \name, @function
\name:
    .cfi_startproc
    endbr64
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

    .section .text.unspool_fault_entries, "ax"
    .balign 16
    .global unspool_fault_entries
    .type   unspool_fault_entries, @function
unspool_fault_entries:                      /* 16 bytes to a vector */
    .cfi_startproc
    .cfi_undefined %rip
    .set    vector, 0
    .rept   32
    .balign 16
    endbr64                                 /* with IBT, a gate must lead to one */
    .ifeq   (VECTORS_WITH_ERROR_CODE >> vector) & 1
    pushq   $0
    .endif
    pushq   $vector
    jmp     1f
    .set    vector, vector + 1
    .endr

1:  .irp    reg, r15,r14,r13,r12,r11,r10,r9,r8,rsp,rbp,rdi,rsi,rbx,rcx,rdx,rax
    pushq   %\reg
    .endr
    cld
    movq    unspool_reserves_(%rip), %rdi
    movq    UNSPOOL_RESERVES_FIRST(%rdi), %rsi
    addq    UNSPOOL_RESERVES_SIZE(%rdi), %rsi
#ifdef UNSPOOL_CPU_COUNT
    UNSPOOL_CPU_NUMBER(%rax)
    movq    UNSPOOL_RESERVES_STRIDE(%rdi), %rcx
    imulq   %rax, %rcx
    addq    %rcx, %rsi
    cmpq    $UNSPOOL_CPU_COUNT, %rax
    jb      2f
    movq    FRAME_RSP(%rsp), %rsi           /* it has no reserve stack */
    subq    $RED_ZONE + FRAME_WORDS * 8 + UNSPOOL_ROOM_FOR_RESERVE, %rsi
    andq    $-16, %rsi
#endif
2:  leaq    -FRAME_WORDS * 8(%rsi), %rdi    /* where an IST has put the frame already */
    movl    $FRAME_WORDS, %ecx
3:  movq    -8(%rsp,%rcx,8), %rax
    movq    %rax, -8(%rdi,%rcx,8)
    loop    3b
    leaq    -8(%rdi), %rsp
    call    unspool_fault_handle
4:  hlt
    jmp     4b
    end     unspool_fault_entries

    function unspool_dump_fatal_
    movl    %cs, %eax
    testb   $3, %al
    jnz     unspool_fault_trap
    jmp     unspool_fault_trigger
    end     unspool_dump_fatal_

    .section .text.unspool_fault_trap, "ax"
    .global unspool_fault_trap
    .type   unspool_fault_trap, @function
unspool_fault_trap:
    .cfi_startproc
    ud2
    end     unspool_fault_trap

    function unspool_fault_call
    movq    %rsp, %rax
    movq    %rdi, %rsp
    .cfi_remember_state
    .cfi_undefined %rip
    pushq   %rax
    pushq   %rax                            /* RSP stays a multiple of 16 */
    call    *%rdx
    popq    %rsp
    .cfi_restore_state
    ret
    end     unspool_fault_call

#ifdef UNSPOOL_CPU_COUNT
    function unspool_fault_cpu
    movq    %rbx, %r8
    .cfi_register %rbx, %r8
    UNSPOOL_CPU_NUMBER(%rax)
    movq    %r8, %rbx
    .cfi_restore %rbx
    ret
    end     unspool_fault_cpu
#endif

    function unspool_clean_cache_
    addq    %rdi, %rsi
    andq    $-SMALLEST_CACHE_LINE, %rdi
1:  clflush (%rdi)
    addq    $SMALLEST_CACHE_LINE, %rdi
    cmpq    %rsi, %rdi
    jb      1b
    mfence
    ret
    end     unspool_clean_cache_

/* The linker marks an image as fit for CET only if every object says so. */
    .section .note.gnu.property, "a"
    .balign 8
    .long   4, 16, 5                        /* NT_GNU_PROPERTY_TYPE_0 */
    .asciz  "GNU"
    .long   0xc0000002, 4, 3, 0             /* GNU_PROPERTY_X86_FEATURE_1_AND: IBT and SHSTK */

    .section .note.GNU-stack, "", @progbits
