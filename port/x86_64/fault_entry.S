/* Saves the registers and the hardware frame in a static frame, moves to the reserve stack and
 * calls C. The frame is `struct saved_frame` in fault.c. */

#define VECTORS_WITH_ERROR_CODE 0x60227d00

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
    .ifeq   (VECTORS_WITH_ERROR_CODE >> vector) & 1
    pushq   $0
    .endif
    pushq   $vector
    jmp     1f
    .set    vector, vector + 1
    .endr

1:  .set    offset, 0
    .irp    reg, rax,rdx,rcx,rbx,rsi,rdi,rbp,rsp,r8,r9,r10,r11,r12,r13,r14,r15
    movq    %\reg, saved_frame + offset(%rip)
    .set    offset, offset + 8
    .endr
    cld
    movq    %rsp, %rsi
    leaq    saved_frame + offset(%rip), %rdi
    movl    $7, %ecx
    rep movsq

    leaq    unspool_reserve_stack(%rip), %rax
    movl    unspool_reserve_stack_size(%rip), %ecx
    leaq    (%rax,%rcx), %rsp
    leaq    saved_frame(%rip), %rdi
    call    unspool_fault_handle
2:  hlt
    jmp     2b
    .cfi_endproc
    .size   unspool_fault_entries, . - unspool_fault_entries

    .section .bss.unspool_fault, "aw", @nobits
    .balign 16
saved_frame:
    .skip   (16 + 7) * 8

    .section .note.GNU-stack, "", @progbits
