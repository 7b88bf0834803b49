#include "workloads/routines.inc"

/* With right CFI. */

.macro save reg
    pushq   \reg
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset \reg, 0
.endm

.macro restore reg
    popq    \reg
    .cfi_adjust_cfa_offset -8
    .cfi_restore \reg
.endm

function asm_sum
    .cfi_startproc
    xorl    %eax, %eax
    testq   %rsi, %rsi
    jnz     1f
    ret
1:  save    %rbx
    save    %rbp
    movq    %rdi, %rbp
2:  movl    -4(%rbp, %rsi, 4), %ebx
    addl    %ebx, %eax
    decq    %rsi
    jnz     2b
    restore %rbp
    restore %rbx
    ret
    .cfi_endproc
end asm_sum

function asm_apply
    .cfi_startproc
    save    %rbp
    movq    %rsp, %rbp
    .cfi_def_cfa_register %rbp
    pushq   %rsi
    pushq   %rdi
    movl    %esi, %edi
    call    *(%rsp)
    addl    -8(%rbp), %eax
    leave
    .cfi_def_cfa %rsp, 8
    .cfi_restore %rbp
    ret
    .cfi_endproc
end asm_apply

function asm_apply_next
    .cfi_startproc
    pushq   %rdi
    .cfi_adjust_cfa_offset 8
    xchgq   %rsi, %rdi
    call    *%rsi
    movl    %eax, %esi
    popq    %rdi
    .cfi_adjust_cfa_offset -8
    jmp     asm_apply
    .cfi_endproc
end asm_apply_next

/* Leaves f(n) in eax and n in ebx. */
.macro call_back
    movl    %esi, %ebx
    xchgq   %rsi, %rdi
    call    *%rsi
.endm

function asm_apply_or
    .cfi_startproc
    save    %rbx
    call_back
    orl     %ebx, %eax
    jmp     .Ltail_with_cfi
    .cfi_endproc
end asm_apply_or

function asm_apply_and
    .cfi_startproc
    save    %rbx
    call_back
    andl    %ebx, %eax
.Ltail_with_cfi:
    restore %rbx
    ret
    .cfi_endproc
end asm_apply_and

/* As vfork does, it makes no call while the return address is off the stack. */
function asm_size
    .cfi_startproc
    call    asm_length
    popq    %rdi
    .cfi_adjust_cfa_offset -8
    .cfi_register %rip, %rdi
    incq    %rax
    pushq   %rdi
    .cfi_adjust_cfa_offset 8
    .cfi_offset %rip, -8
    ret
    .cfi_endproc
end asm_size

/* With no CFI. */

function asm_length
    movq    $-1, %rax
1:  incq    %rax
    cmpb    $0, (%rdi, %rax)
    jne     1b
    rep ret
end asm_length

function asm_swap
    pushq   %rbx
    pushq   %rbp
    movl    (%rdi), %ebx
    movl    (%rsi), %ebp
    movl    %ebp, (%rdi)
    movl    %ebx, (%rsi)
    popq    %rbp
    popq    %rbx
    ret
end asm_swap

function asm_apply_twice
    subq    $40, %rsp
    movq    %rbx, 24(%rsp)
    movq    %r12, 32(%rsp)
    movq    %rdi, %r12
    movl    %esi, %ebx
    movl    %esi, %edi
    call    *%r12
    movl    %eax, %edi
    call    *%r12
    addl    %ebx, %eax
    movq    24(%rsp), %rbx
    movq    32(%rsp), %r12
    leaq    40(%rsp), %rsp
    ret
end asm_apply_twice

function asm_apply_aligned
    pushq   %rbp
    movq    %rsp, %rbp
    subq    $64, %rsp
    andq    $-64, %rsp
    xchgq   %rsi, %rdi
    call    *%rsi
    movq    %rbp, %rsp
    popq    %rbp
    ret
end asm_apply_aligned

function asm_jump
    xchgq   %rsi, %rdi
    jmp     *%rsi
end asm_jump

function asm_apply_xor
    pushq   %rbx
    call_back
    xorl    %ebx, %eax
    jmp     .Ltail
end asm_apply_xor

function asm_apply_subtract
    pushq   %rbx
    call_back
    subl    %ebx, %eax
.Ltail:
    popq    %rbx
    ret
end asm_apply_subtract

/* With no CFI, at labels that have no type or size. */

    .global asm_zero, asm_fill, asm_series
asm_zero:
    xorl    %edx, %edx
asm_fill:
    movl    %edx, %eax
    movq    %rsi, %rcx
    rep stosb
    ret

asm_series:
    pushq   %rbp
    movq    %rsp, %rbp
    pushq   %rbx
    pushq   %r12
    pushq   %r13
    movq    %rdi, %r12
    movl    %esi, %ebx
    xorl    %r13d, %r13d
series_loop:
    call    add_term
    decl    %ebx
    jnz     series_loop
    movl    %r13d, %eax
    popq    %r13
    popq    %r12
    popq    %rbx
    popq    %rbp
    ret

add_term:
    movl    %ebx, %edi
    call    *%r12
    addl    %eax, %r13d
    ret
