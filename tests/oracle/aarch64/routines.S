#include "workloads/routines.inc"

/* With right CFI. */

function asm_sum
    .cfi_startproc
    cbnz    x1, 1f
    mov     w0, #0
    ret
1:  stp     x19, x20, [sp, #-16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x19, -16
    .cfi_offset x20, -8
    mov     w19, #0
2:  ldr     w20, [x0], #4
    add     w19, w19, w20
    subs    x1, x1, #1
    b.ne    2b
    mov     w0, w19
    ldp     x19, x20, [sp], #16
    .cfi_def_cfa_offset 0
    .cfi_restore x19
    .cfi_restore x20
    ret
    .cfi_endproc
end asm_sum

function asm_apply
    .cfi_startproc
    stp     x29, x30, [sp, #-16]!
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov     x29, sp
    .cfi_def_cfa_register x29
    str     x1, [sp, #-16]!
    mov     x2, x0
    mov     w0, w1
    blr     x2
    ldr     x1, [sp]
    add     w0, w0, w1
    mov     sp, x29
    ldp     x29, x30, [sp], #16
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
    ret
    .cfi_endproc
end asm_apply

function asm_apply_next
    .cfi_startproc
    stp     x30, x0, [sp, #-16]!
    .cfi_adjust_cfa_offset 16
    .cfi_rel_offset x30, 0
    mov     x2, x0
    mov     w0, w1
    blr     x2
    mov     w1, w0
    ldp     x30, x0, [sp], #16
    .cfi_adjust_cfa_offset -16
    .cfi_restore x30
    b       asm_apply
    .cfi_endproc
end asm_apply_next

/* Leaves f(n) in w0 and n in w19, in a frame of 16 bytes. */
.macro save_and_call cfi
    stp     x19, x30, [sp, #-16]!
.if \cfi
    .cfi_def_cfa_offset 16
    .cfi_offset x19, -16
    .cfi_offset x30, -8
.endif
    mov     x2, x0
    mov     w19, w1
    mov     w0, w1
    blr     x2
.endm

function asm_apply_or
    .cfi_startproc
    save_and_call 1
    orr     w0, w0, w19
    b       .Ltail_with_cfi
    .cfi_endproc
end asm_apply_or

function asm_apply_and
    .cfi_startproc
    save_and_call 1
    and     w0, w0, w19
.Ltail_with_cfi:
    ldp     x19, x30, [sp], #16
    .cfi_def_cfa_offset 0
    .cfi_restore x19
    .cfi_restore x30
    ret
    .cfi_endproc
end asm_apply_and

function asm_size
    .cfi_startproc
    mov     x15, x30
    .cfi_register x30, x15
    bl      asm_length
    add     x0, x0, #1
    ret     x15
    .cfi_endproc
end asm_size

/* With no CFI. */

function asm_length
    mov     x1, x0
1:  ldrb    w2, [x1], #1
    cbnz    w2, 1b
    sub     x0, x1, x0
    sub     x0, x0, #1
    ret
end asm_length

function asm_swap
    sub     sp, sp, #16
    stp     x29, x30, [sp]
    ldr     w29, [x0]
    ldr     w30, [x1]
    str     w30, [x0]
    str     w29, [x1]
    ldp     x29, x30, [sp]
    add     sp, sp, #16
    ret
end asm_swap

function asm_apply_twice
    stp     x19, x20, [sp, #-48]!
    str     x30, [sp, #40]
    mov     x19, x0
    mov     w20, w1
    mov     w0, w1
    blr     x19
    blr     x19
    add     w0, w0, w20
    ldr     x30, [sp, #40]
    ldp     x19, x20, [sp], #48
    ret
end asm_apply_twice

function asm_apply_aligned
    stp     x29, x30, [sp, #-16]!
    mov     x29, sp
    sub     x9, sp, #64
    and     sp, x9, #-64
    mov     x2, x0
    mov     w0, w1
    blr     x2
    mov     sp, x29
    ldp     x29, x30, [sp], #16
    ret
end asm_apply_aligned

function asm_jump
    mov     x16, x0
    mov     w0, w1
    br      x16
end asm_jump

function asm_apply_xor
    save_and_call 0
    eor     w0, w0, w19
    b       .Ltail
end asm_apply_xor

function asm_apply_subtract
    save_and_call 0
    sub     w0, w0, w19
.Ltail:
    ldp     x19, x30, [sp], #16
    ret
end asm_apply_subtract

/* With no CFI, at labels that have no type or size. */

    .global asm_zero, asm_fill, asm_series
asm_zero:
    mov     w2, #0
asm_fill:
    cbz     x1, fill_done
fill_loop:
    strb    w2, [x0], #1
    subs    x1, x1, #1
    b.ne    fill_loop
fill_done:
    ret

asm_series:
    stp     x29, x30, [sp, #-48]!
    mov     x29, sp
    stp     x19, x20, [sp, #16]
    str     x21, [sp, #32]
    mov     x19, x0
    mov     w20, w1
    mov     w21, #0
series_loop:
    bl      add_term
    subs    w20, w20, #1
    b.ne    series_loop
    mov     w0, w21
    ldr     x21, [sp, #32]
    ldp     x19, x20, [sp, #16]
    ldp     x29, x30, [sp], #48
    ret

add_term:
    str     x30, [sp, #-16]!
    mov     w0, w20
    blr     x19
    add     w21, w21, w0
    ldr     x30, [sp], #16
    ret
