/* Assembler macros for vector stubs. The frame is `struct trap_frame`. */
#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif
#define WORD (__riscv_xlen / 8)
#define FRAME_SIZE (36 * WORD)
#define FRAME_EPC (32 * WORD)
#define FRAME_STATUS (33 * WORD)

#ifdef BOARD_SUPERVISOR
#define IS_SUPERVISOR 1
#define LEVEL(name) s##name
#define FAULT_ENTRY unspool_fault_entry_supervisor
#else
#define IS_SUPERVISOR 0
#define LEVEL(name) m##name
#define FAULT_ENTRY unspool_fault_entry
#endif

    .option arch, +zicsr

/* Exceptions go to unspool's ready entry, and interrupts to `irq`. */
.macro vector_table name, irq
    .section .rodata.board_is_supervisor, "a"
    .global board_is_supervisor
board_is_supervisor:
    .byte   IS_SUPERVISOR

    .section .text.\name, "ax"
    .option push
    .option norvc
    .option norelax
    .balign 64
    .global \name
\name:
    j       FAULT_ENTRY
    .rept   11
    j       \irq
    .endr
    .option pop
.endm

.macro each_x_register op
    .irp    n, 1,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op     x\n, \n * WORD(sp)
    .endr
.endm

.macro push_trap_frame
    addi    sp, sp, -FRAME_SIZE
    each_x_register STORE
    addi    a0, sp, FRAME_SIZE
    STORE   a0, 2 * WORD(sp)
    csrr    a0, LEVEL(epc)
    STORE   a0, FRAME_EPC(sp)
    csrr    a0, LEVEL(status)
    STORE   a0, FRAME_STATUS(sp)
.endm

.macro return_from_trap
    LOAD    a0, FRAME_STATUS(sp)
    csrw    LEVEL(status), a0
    LOAD    a0, FRAME_EPC(sp)
    csrw    LEVEL(epc), a0
    each_x_register LOAD
    addi    sp, sp, FRAME_SIZE
    LEVEL(ret)
.endm

/* Puts the old SP in s1. Branches to `nested` if that is on the IRQ stack already; otherwise leaves
 * the stack's end in a0. */
.macro unless_on_irq_stack nested
    mv      s1, sp
    lla     a0, irq_stack_end
    lla     a1, irq_stack
    bltu    s1, a1, .Lelsewhere\@
    bltu    s1, a0, \nested
.Lelsewhere\@:
.endm
