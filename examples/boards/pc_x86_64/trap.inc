/* Assembler macros for vector stubs. The frame is `struct trap_frame`. */
#define FRAME_RIP (17 * 8)
#define FRAME_CS (18 * 8)
#define FRAME_RSP (20 * 8)

.macro push_trap_frame has_error_code=0
    .ifeq   \has_error_code
    pushq   $0
    .endif
    .irp    reg, r15,r14,r13,r12,r11,r10,r9,r8,rax,rbp,rdi,rsi,rbx,rcx,rdx,rax
    pushq   %\reg
    .endr
    cld
.endm

.macro return_from_trap
    .irp    reg, rax,rdx,rcx,rbx,rsi,rdi,rbp,r8,r8,r9,r10,r11,r12,r13,r14,r15
    popq    %\reg
    .endr
    addq    $8, %rsp
    iretq
.endm

/* Puts the old SP in rbx. Branches to `nested` if that is on the IRQ stack already; otherwise
 * leaves the stack's end in rax. */
.macro unless_on_irq_stack nested
    movq    %rsp, %rbx
    leaq    irq_stack_end(%rip), %rax
    cmpq    %rax, %rbx
    jae     .Lswitch\@
    cmpq    $irq_stack, %rbx
    jae     \nested
.Lswitch\@:
.endm
