    .syntax unified
    .thumb
#include "workloads/routines.inc"

/* With right CFI. */

.macro save_with_lr reg
    push    {\reg, lr}
    .cfi_def_cfa_offset 8
    .cfi_offset \reg, -8
    .cfi_offset lr, -4
.endm

function asm_sum
    .cfi_startproc
    cmp     r1, #0
#if __ARM_ARCH_ISA_THUMB == 2
    itt     eq
    moveq   r0, #0
    bxeq    lr
#else
    bne     1f
    movs    r0, #0
    bx      lr
#endif
1:  push    {r4, r7}
    .cfi_def_cfa_offset 8
    .cfi_offset r4, -8
    .cfi_offset r7, -4
    movs    r7, #0
2:  ldmia   r0!, {r4}
    adds    r7, r4
    subs    r1, #1
    bne     2b
    movs    r0, r7
    pop     {r4, r7}
    .cfi_def_cfa_offset 0
    .cfi_restore r4
    .cfi_restore r7
    bx      lr
    .cfi_endproc
end asm_sum

function asm_apply
    .cfi_startproc
    save_with_lr r7
    mov     r7, sp
    .cfi_def_cfa_register r7
    push    {r0, r1}
    movs    r2, r0
    movs    r0, r1
    blx     r2
    ldr     r1, [sp, #4]
    adds    r0, r1
    mov     sp, r7
    .cfi_def_cfa_register sp
    pop     {r7, pc}
    .cfi_endproc
end asm_apply

function asm_apply_next
    .cfi_startproc
    push    {r0, lr}
    .cfi_def_cfa_offset 8
    .cfi_offset lr, -4
    movs    r2, r0
    movs    r0, r1
    blx     r2
    movs    r1, r0
#if __ARM_ARCH_ISA_THUMB == 2
    pop     {r0, lr}
    .cfi_def_cfa_offset 0
#else
    pop     {r0, r3}
    .cfi_def_cfa_offset 0
    .cfi_register lr, r3
    mov     lr, r3
#endif
    .cfi_restore lr
    b       asm_apply
    .cfi_endproc
end asm_apply_next

/* Leaves f(n) in r0 and n in r4. */
.macro call_back
    movs    r2, r0
    movs    r4, r1
    movs    r0, r1
    blx     r2
.endm

function asm_apply_or
    .cfi_startproc
    save_with_lr r4
    call_back
    orrs    r0, r4
    b       .Ltail_with_cfi
    .cfi_endproc
end asm_apply_or

function asm_apply_and
    .cfi_startproc
    save_with_lr r4
    call_back
    ands    r0, r4
.Ltail_with_cfi:
    pop     {r4, pc}
    .cfi_endproc
end asm_apply_and

function asm_size
    .cfi_startproc
    mov     r3, lr
    .cfi_register lr, r3
    bl      asm_length
    adds    r0, #1
    bx      r3
    .cfi_endproc
end asm_size

/* With no CFI. */

function asm_length
    movs    r1, r0
1:  ldrb    r2, [r1]
    adds    r1, #1
    cmp     r2, #0
    bne     1b
    subs    r0, r1, r0
    subs    r0, #1
    bx      lr
end asm_length

function asm_swap
#if __ARM_ARCH_ISA_THUMB == 2
    strd    r7, lr, [sp, #-8]!
    ldr     r7, [r0]
    ldr     lr, [r1]
    str     lr, [r0]
    str     r7, [r1]
    ldr     r7, [sp], #4
    ldr     pc, [sp], #4
#else
    push    {r4, r7}
    ldr     r4, [r0]
    ldr     r7, [r1]
    str     r7, [r0]
    str     r4, [r1]
    pop     {r4, r7}
    mov     pc, lr
#endif
end asm_swap

/* It saves a high register as ARMv6-M must, through a low one. */
function asm_apply_twice
    push    {r4, lr}
    mov     r4, r8
    push    {r4}
    sub     sp, #20
    mov     r8, r0
    call_back
    blx     r8
    adds    r0, r4
    add     sp, #20
    pop     {r4}
    mov     r8, r4
    pop     {r4, pc}
end asm_apply_twice

function asm_apply_aligned
    push    {r7, lr}
    mov     r7, sp
    ldr     r3, =0xffffffc0
    mov     r2, sp
    subs    r2, #64
    ands    r2, r3
    mov     sp, r2
    movs    r2, r0
    movs    r0, r1
    blx     r2
    mov     sp, r7
    pop     {r7, pc}
    .ltorg
end asm_apply_aligned

function asm_jump
    mov     ip, r0
    movs    r0, r1
    bx      ip
end asm_jump

function asm_apply_xor
    push    {r4, lr}
    call_back
    eors    r0, r4
    b       .Ltail
end asm_apply_xor

function asm_apply_subtract
    push    {r4, lr}
    call_back
    subs    r0, r4
.Ltail:
    pop     {r4, pc}
end asm_apply_subtract

/* With no CFI, at labels that have no size. A linker needs the type of each that C calls. */

function asm_zero
    movs    r2, #0
function asm_fill
    b       fill_test
fill_loop:
    strb    r2, [r0, r1]
fill_test:
    subs    r1, #1
    bhs     fill_loop
    bx      lr

function asm_series
    push    {r4-r6, lr}
    movs    r4, r0
    movs    r5, r1
    movs    r6, #0
series_loop:
    bl      add_term
    movs    r0, r6
    subs    r5, #1
#if __ARM_ARCH_ISA_THUMB == 2
    it      eq
    popeq   {r4-r6, pc}
    b       series_loop
#else
    bne     series_loop
    pop     {r4-r6, pc}
#endif

add_term:
    push    {r3, lr}
    movs    r0, r5
    blx     r4
    adds    r6, r0
    pop     {r3, pc}
