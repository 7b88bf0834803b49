/* Assembler macros for vector stubs. The frame is `struct trap_frame`. */
#define FRAME_SIZE (34 * 8)
#define FRAME_SP_EL0 (31 * 8)
#define FRAME_ELR (32 * 8)
#define FRAME_SPSR (33 * 8)

/* Faults go to unspool's ready entry, and interrupts to `irq`. */
.macro vector_table name, irq
    .section .text.\name, "ax"
    .balign 2048
    .global \name
\name:
    .rept   4
    .irp    entry, unspool_fault_entry, \irq, unspool_fault_entry, unspool_fault_entry
    .balign 128
    b       \entry
    .endr
    .endr
.endm

.macro each_x_register op
    .irp    n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30
    \op     x\n, [sp, #\n * 8]
    .endr
.endm

.macro push_trap_frame level=el1
    sub     sp, sp, #FRAME_SIZE
    each_x_register str
    mrs     x0, sp_el0
    str     x0, [sp, #FRAME_SP_EL0]
    mrs     x0, elr_\level
    mrs     x1, spsr_\level
    stp     x0, x1, [sp, #FRAME_ELR]
.endm

.macro return_from_trap level=el1
    msr     daifset, #2
    ldp     x0, x1, [sp, #FRAME_ELR]
    msr     elr_\level, x0
    msr     spsr_\level, x1
    each_x_register ldr
    add     sp, sp, #FRAME_SIZE
    eret
.endm

/* Puts the old SP in x19. Branches to `nested` if that is on the IRQ stack already; otherwise
 * leaves the stack's end in x0. */
.macro unless_on_irq_stack nested
    mov     x19, sp
    adrp    x1, irq_stack
    adrp    x0, irq_stack_end
    cmp     x19, x1
    ccmp    x19, x0, #2, hs
    b.lo    \nested
.endm
