/* The chain's root, its trap and its innermost frame. */
    .text

/* run_on_stack(function, stack_end) */
    .global run_on_stack
run_on_stack:
    .cfi_startproc
    .cfi_undefined %rip
    movq    %rsi, %rsp
    call    *%rdi
    ud2
    .cfi_endproc

/* trap(handler, stack_end): as if an interrupt had arrived on the return from this call. */
    .global trap, trap_end
trap:
    .cfi_startproc
    .cfi_signal_frame
    popq    %rax
    xchgq   %rsi, %rsp
    .irp    reg, rsi,rax,r15,r14,r13,r12,rbp,rbx
    pushq   %\reg
    .endr
    .cfi_escape 0x0f, 3, 0x77, 56, 0x06     /* the CFA is at rsp + 56 */
    .set    offset, 0
    .irp    column, 3,6,12,13,14,15,16
    .cfi_escape 0x10, \column, 2, 0x77, offset
    .set    offset, offset + 8
    .endr
    movq    %rdi, %rax
    movl    $40, %edi
    call    *%rax
    ud2
    .cfi_endproc
trap_end:

/* Calls `corrupt`, loads the callee-saved registers that it returns, and calls `unwind`. */
    .global measure_here, measure_return
measure_here:
    .cfi_startproc
    pushq   %rax
    .cfi_adjust_cfa_offset 8
    .set    offset, 0
    .irp    reg, rbx,rbp,r12,r13,r14,r15
    movq    %\reg, true_registers + offset(%rip)
    .set    offset, offset + 8
    .endr
    movq    %rsp, bottom_sp(%rip)
1:  call    corrupt
    .set    offset, 0
    .irp    reg, rbx,rbp,r12,r13,r14,r15
    movq    offset(%rax), %\reg
    .set    offset, offset + 8
    .endr
    call    unwind
measure_return:
    jmp     1b
    .cfi_endproc

    .section .note.GNU-stack, "", @progbits
