#include "workloads/routines.inc"

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif

/* With right CFI. */

.macro grow bytes
    addi    sp, sp, -(\bytes)
    .cfi_adjust_cfa_offset \bytes
.endm

.macro save reg, offset
    STORE   \reg, \offset(sp)
    .cfi_rel_offset \reg, \offset
.endm

.macro restore reg, offset
    LOAD    \reg, \offset(sp)
    .cfi_restore \reg
.endm

function asm_sum
    .cfi_startproc
    bnez    a1, 1f
    li      a0, 0
    ret
1:  grow    16
    save    s0, 0
    save    s1, 8
    li      s0, 0
2:  lw      s1, (a0)
    add     s0, s0, s1
    addi    a0, a0, 4
    addi    a1, a1, -1
    bnez    a1, 2b
    mv      a0, s0
    restore s0, 0
    restore s1, 8
    grow    -16
    ret
    .cfi_endproc
end asm_sum

function asm_apply
    .cfi_startproc
    grow    16
    save    ra, 8
    save    s0, 0
    addi    s0, sp, 16
    .cfi_def_cfa s0, 0
    addi    sp, sp, -16
    sw      a1, (sp)
    mv      a2, a0
    mv      a0, a1
    jalr    a2
    lw      a1, (sp)
    add     a0, a0, a1
    addi    sp, s0, -16
    .cfi_def_cfa sp, 16
    restore ra, 8
    restore s0, 0
    grow    -16
    ret
    .cfi_endproc
end asm_apply

function asm_apply_next
    .cfi_startproc
    grow    16
    save    ra, 8
    STORE   a0, (sp)
    mv      a2, a0
    mv      a0, a1
    jalr    a2
    mv      a1, a0
    LOAD    a0, (sp)
    restore ra, 8
    grow    -16
    tail    asm_apply
    .cfi_endproc
end asm_apply_next

/* Leaves f(n) in a0 and n in s1. */
.macro call_back
    mv      a2, a0
    mv      s1, a1
    mv      a0, a1
    jalr    a2
.endm

function asm_apply_or
    .cfi_startproc
    grow    16
    save    ra, 8
    save    s1, 0
    call_back
    or      a0, a0, s1
    j       .Ltail_with_cfi
    .cfi_endproc
end asm_apply_or

function asm_apply_and
    .cfi_startproc
    grow    16
    save    ra, 8
    save    s1, 0
    call_back
    and     a0, a0, s1
.Ltail_with_cfi:
    restore ra, 8
    restore s1, 0
    grow    -16
    ret
    .cfi_endproc
end asm_apply_and

function asm_size
    .cfi_startproc
    mv      t0, ra
    .cfi_register ra, t0
    jal     asm_length
    addi    a0, a0, 1
    jr      t0
    .cfi_endproc
end asm_size

/* With no CFI. */

function asm_length
    mv      a1, a0
1:  lbu     a2, (a1)
    addi    a1, a1, 1
    bnez    a2, 1b
    sub     a0, a1, a0
    addi    a0, a0, -1
    ret
end asm_length

function asm_swap
    addi    sp, sp, -16
    STORE   ra, 8(sp)
    STORE   s0, 0(sp)
    lw      ra, (a0)
    lw      s0, (a1)
    sw      s0, (a0)
    sw      ra, (a1)
    LOAD    ra, 8(sp)
    LOAD    s0, 0(sp)
    addi    sp, sp, 16
    ret
end asm_swap

function asm_apply_twice
    addi    sp, sp, -48
    STORE   ra, 0(sp)
    STORE   s1, 8(sp)
    STORE   s2, 16(sp)
    mv      s2, a0
    call_back
    jalr    s2
    add     a0, a0, s1
    LOAD    ra, 0(sp)
    LOAD    s1, 8(sp)
    LOAD    s2, 16(sp)
    addi    sp, sp, 48
    ret
end asm_apply_twice

/* The psABI's frame record: the return address and the caller's s0 are the two words below s0. */
#define WORD (__riscv_xlen / 8)
function asm_apply_aligned
    addi    sp, sp, -16
    STORE   ra, 16 - WORD(sp)
    STORE   s0, 16 - 2 * WORD(sp)
    addi    s0, sp, 16
    addi    sp, sp, -64
    andi    sp, sp, -64
    mv      a2, a0
    mv      a0, a1
    jalr    a2
    addi    sp, s0, -16
    LOAD    ra, 16 - WORD(sp)
    LOAD    s0, 16 - 2 * WORD(sp)
    addi    sp, sp, 16
    ret
end asm_apply_aligned

function asm_jump
    mv      t1, a0
    mv      a0, a1
    jr      t1
end asm_jump

function asm_apply_xor
    addi    sp, sp, -16
    STORE   ra, 8(sp)
    STORE   s1, 0(sp)
    call_back
    xor     a0, a0, s1
    j       .Ltail
end asm_apply_xor

function asm_apply_subtract
    addi    sp, sp, -16
    STORE   ra, 8(sp)
    STORE   s1, 0(sp)
    call_back
    sub     a0, a0, s1
.Ltail:
    LOAD    ra, 8(sp)
    LOAD    s1, 0(sp)
    addi    sp, sp, 16
    ret
end asm_apply_subtract

/* With no CFI, at labels that have no type or size. */

    .global asm_zero, asm_fill, asm_series
asm_zero:
    li      a2, 0
asm_fill:
    beqz    a1, fill_done
fill_loop:
    sb      a2, (a0)
    addi    a0, a0, 1
    addi    a1, a1, -1
    bnez    a1, fill_loop
fill_done:
    ret

asm_series:
    addi    sp, sp, -32
    STORE   ra, 24(sp)
    STORE   s1, 16(sp)
    STORE   s2, 8(sp)
    STORE   s3, 0(sp)
    mv      s1, a0
    mv      s2, a1
    li      s3, 0
series_loop:
    jal     add_term
    addi    s2, s2, -1
    bnez    s2, series_loop
    mv      a0, s3
    LOAD    ra, 24(sp)
    LOAD    s1, 16(sp)
    LOAD    s2, 8(sp)
    LOAD    s3, 0(sp)
    addi    sp, sp, 32
    ret

add_term:
    addi    sp, sp, -16
    STORE   ra, (sp)
    mv      a0, s2
    jalr    s1
    add     s3, s3, a0
    LOAD    ra, (sp)
    addi    sp, sp, 16
    ret
