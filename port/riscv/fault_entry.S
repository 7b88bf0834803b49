/* Saves X1 to X31 in a static frame, moves to the reserve stack and calls C with the trap's CSRs. */

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif
#define WORD (__riscv_xlen / 8)

    .option arch, +zicsr
    .option norelax                         /* GP is not to be trusted */

.macro entry name, level, is_supervisor
    .section .text.\name, "ax"
    .balign 4
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
    .cfi_undefined ra
    csrw    \level\()scratch, sp            /* the only way to free a register without a stack */
    lla     sp, saved_registers
    .irp    n, 0,1,3,4,5,6,7,8,9,10,11,12,13,14,15
    STORE   x\n, \n * WORD(sp)
    .endr
#ifndef __riscv_32e
    .irp    n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    STORE   x\n, \n * WORD(sp)
    .endr
#endif
    csrr    a0, \level\()scratch
    STORE   a0, 2 * WORD(sp)

    LOAD    a0, global_pointer
    beqz    a0, 1f
    mv      gp, a0
1:  mv      a0, sp
    lw      a1, unspool_reserve_stack_size
    lla     sp, unspool_reserve_stack
    add     sp, sp, a1
    csrr    a1, \level\()epc
    csrr    a2, \level\()status
    csrr    a3, \level\()cause
    csrr    a4, \level\()tval
    li      a5, \is_supervisor
    call    unspool_fault_handle
2:  wfi
    j       2b
    .cfi_endproc
    .size   \name, . - \name
.endm

    entry   unspool_fault_entry, m, 0
    entry   unspool_fault_entry_supervisor, s, 1

    /* Relaxed code reaches its data through GP. The symbol is zero if the image does not relax. */
    .section .rodata.unspool_fault, "a"
    .balign WORD
    .weak   __global_pointer$
global_pointer:
    .dc.a   __global_pointer$

    .section .bss.unspool_fault, "aw", %nobits
    .balign 16
saved_registers:
    .skip   32 * WORD

    .section .note.GNU-stack, "", %progbits
