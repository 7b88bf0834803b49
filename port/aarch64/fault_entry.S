/* Saves X0 to X30 and SP in a static frame, moves to the reserve stack and calls C. */

.macro save_first_two has_syndrome
    msr     tpidrro_el0, x0                 /* the only way to free a register without a stack */
    adrp    x0, saved_registers
    add     x0, x0, :lo12:saved_registers
    str     x1, [x0, #8]
    mov     x1, #\has_syndrome
.endm

    .section .text.unspool_fault_entry, "ax"
    .global unspool_fault_entry
    .type   unspool_fault_entry, %function
unspool_fault_entry:
    .cfi_startproc
    .cfi_undefined x30
    save_first_two 1
    b       1f
.Lunexpected_interrupt:                     /* ESR is left over from some other exception */
    save_first_two 0
1:
    .irp    n, 2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30
    str     x\n, [x0, #\n * 8]
    .endr
    mrs     x2, tpidrro_el0
    str     x2, [x0]
    mov     x2, sp
    str     x2, [x0, #31 * 8]

    adrp    x2, unspool_reserve_stack
    add     x2, x2, :lo12:unspool_reserve_stack
    adrp    x3, unspool_reserve_stack_size
    ldr     w3, [x3, :lo12:unspool_reserve_stack_size]
    add     sp, x2, x3
    bl      unspool_fault_handle
2:  wfi
    b       2b
    .cfi_endproc
    .size   unspool_fault_entry, . - unspool_fault_entry

    .section .text.unspool_fault_vectors, "ax"
    .balign 2048
    .global unspool_fault_vectors
unspool_fault_vectors:
    .rept   4
    .irp    entry, unspool_fault_entry, .Lunexpected_interrupt, .Lunexpected_interrupt, unspool_fault_entry
    .balign 128
    b       \entry
    .endr
    .endr

    .section .bss.unspool_fault, "aw", %nobits
    .balign 16
saved_registers:
    .skip   32 * 8

    .section .note.GNU-stack, "", %progbits
