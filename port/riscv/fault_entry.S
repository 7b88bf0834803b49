/* Saves X1 to X31 in a static frame, moves to the reserve stack and calls C with the trap's CSRs. */
#include "cpu_count.h"

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif
#define WORD (__riscv_xlen / 8)
#define FRAME_SIZE (32 * WORD)

/* In mstatus: the mode and the interrupt enable that a return from a trap goes to. */
#define MPP 0x1800
#define MPIE 0x80
#define MPRV 0x20000                        /* loads and stores have the privilege in MPP */
#define SDT 0x1000000                       /* in sstatus */
#define MINHV 0x40000000                    /* in a CLIC's mcause: MRET takes mepc for a pointer */

    .option arch, +zicsr
    .option norelax                         /* GP is not to be trusted */
    .cfi_sections .eh_frame, .debug_frame   /* a vendor's script may fold or drop the first */

/* Supervisor mode cannot read mhartid. By default it is taken to keep that in TP. */
.macro cpu_number r, is_supervisor
#ifdef UNSPOOL_CPU_NUMBER
    UNSPOOL_CPU_NUMBER(\r)
#else
    .if     \is_supervisor
    mv      \r, tp
    .else
    csrr    \r, mhartid
    .endif
#endif
.endm

.macro function name
    .section .text.\name, "ax"
    .balign 4
    .global \name
    .type   \name, %function
\name:
    .cfi_startproc
.endm

.macro end name
    .cfi_endproc
    .size   \name, . - \name
.endm

/* Points SP at this hart's frame. With no other register free, each has its own instructions. */
.macro find_frame level, is_supervisor
#ifdef UNSPOOL_CPU_COUNT
    cpu_number sp, \is_supervisor
    .set    .Lcpu, 0
    .rept   UNSPOOL_CPU_COUNT
    bnez    sp, 7f
    lla     sp, saved_registers + .Lcpu * FRAME_SIZE
    j       8f
7:  addi    sp, sp, -1
    .set    .Lcpu, .Lcpu + 1
    .endr
    csrr    sp, \level\()scratch            /* it has no reserve stack */
    addi    sp, sp, -FRAME_SIZE
8:
#else
    lla     sp, saved_registers
#endif
.endm

.macro find_reserve r, is_supervisor
    LOAD    t2, unspool_reserves_
    LOAD    \r, UNSPOOL_RESERVES_FIRST(t2)
    LOAD    t0, UNSPOOL_RESERVES_SIZE(t2)
    add     \r, \r, t0
#ifdef UNSPOOL_CPU_COUNT
    cpu_number t1, \is_supervisor
    li      t0, UNSPOOL_CPU_COUNT
    bltu    t1, t0, 7f
    addi    \r, sp, -UNSPOOL_ROOM_FOR_RESERVE
    j       8f
7:  beqz    t1, 8f
    LOAD    t0, UNSPOOL_RESERVES_STRIDE(t2)
    add     \r, \r, t0
    addi    t1, t1, -1
    j       7b
8:
#endif
.endm

.macro entry name, level, is_supervisor
    function \name
    .cfi_undefined ra
    csrw    \level\()scratch, sp            /* the only way to free a register without a stack */
    find_frame \level, \is_supervisor
    .irp    n, 0,1,3,4,5,6,7,8,9,10,11,12,13,14,15
    STORE   x\n, \n * WORD(sp)
    .endr
#ifndef __riscv_32e
    .irp    n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    STORE   x\n, \n * WORD(sp)
    .endr
#endif
    csrr    t2, \level\()scratch
    STORE   t2, 2 * WORD(sp)
    csrr    a1, \level\()epc

    lla     t0, unspool_fault_level_
    .if     \is_supervisor
    STORE   t0, (t0)
    /* A trigger has tried for machine mode. It now knows better, and tries again. */
    lla     t0, .Lmachine_probe
    bne     a1, t0, 1f
    lla     t0, .Lsupervisor_probe
    csrw    sepc, t0
    mv      sp, t2
    sret
    .else
    STORE   zero, (t0)
    .endif

1:  LOAD    t0, global_pointer
    beqz    t0, 2f
    mv      gp, t0
2:  mv      a0, sp
    find_reserve a5, \is_supervisor
    mv      sp, a5
    csrr    a2, \level\()status
    csrr    a3, \level\()cause
    csrr    a4, \level\()tval

    /* With Smdbltrp or Ssdbltrp, a second trap is fatal until MDT or SDT is cleared. RV32 has MDT in
     * a CSR that older harts lack, so a return to the next instruction clears it. For SDT that
     * would not do: after a guest's trap, SRET enters the guest. */
    .if     \is_supervisor
    li      t0, SDT
    csrc    sstatus, t0
    .else
    li      t0, MINHV
    csrc    mcause, t0
    li      t0, MPP
    csrs    mstatus, t0
    li      t0, MPIE | MPRV
    csrc    mstatus, t0
    lla     t0, 3f
    csrw    mepc, t0
    mret
    .balign 4
3:  auipc   zero, 0                         /* LPAD: with Zicfilp, MRET may expect one */
    .endif
    call    unspool_fault_handle
4:  wfi
    j       4b
    end     \name
.endm

    entry   unspool_fault_entry, m, 0
    entry   unspool_fault_entry_supervisor, s, 1

/* Some harts drop the low 8 bits of mtvec, and some are always in vectored mode. */
.macro vectors name, entry
    .section .text.\name, "ax"
    .balign 256
    .global \name
\name:
    .cfi_startproc
    .cfi_undefined ra
    .option push
    .option norvc
    .rept   32
    j       \entry
    .endr
    .option pop
    .cfi_endproc
.endm

    vectors unspool_fault_vectors, unspool_fault_entry
    vectors unspool_fault_vectors_supervisor, unspool_fault_entry_supervisor

    function unspool_dump_fatal_
    lla     t0, unspool_fault_level_
    LOAD    t1, (t0)
    lla     a2, .Lmachine_probe
    bne     t0, t1, 1f
    lla     a2, .Lsupervisor_probe
1:  lla     a3, unspool_fault_trigger
    jr      a2
    end     unspool_dump_fatal_

/* Code that lacks the privilege for one of these two CSRs traps into the entry. The way on is in A3,
 * so that an entry links no trigger. */
    function unspool_fault_trap
.Lmachine_probe:
    csrr    t0, mstatus
    jr      a3
.Lsupervisor_probe:
    csrr    t0, sstatus
    jr      a3
    end     unspool_fault_trap

    function unspool_fault_call
    mv      t0, sp
    addi    sp, a0, -16
    .cfi_undefined ra
    STORE   t0, (sp)
    STORE   ra, WORD(sp)
    jalr    a2
    LOAD    ra, WORD(sp)
    LOAD    sp, (sp)
    .cfi_restore ra
    ret
    end     unspool_fault_call

#ifdef UNSPOOL_CPU_COUNT
    function unspool_fault_cpu
    lla     t0, unspool_fault_level_
    LOAD    t1, (t0)
    beq     t0, t1, 1f
    cpu_number a0, 0
    ret
1:  cpu_number a0, 1
    ret
    end     unspool_fault_cpu
#endif

    /* Relaxed code reaches its data through GP. The symbol is zero if the image does not relax. */
    .section .rodata.unspool_fault, "a"
    .balign WORD
    .weak   __global_pointer$
global_pointer:
    .dc.a   __global_pointer$

    .section .bss.unspool_fault, "aw", %nobits
    .balign 16
saved_registers:
    .skip   UNSPOOL_RESERVE_STACKS * FRAME_SIZE

    .section .note.GNU-stack, "", %progbits
