/* Reset. QEMU has loaded the image, but a warm reset may leave .bss as it was. */
    .section .text.start, "ax"
    .global _start
    .type   _start, %function
_start:
    .cfi_startproc
    .cfi_undefined x30
    adrp    x0, bss_start
    add     x0, x0, :lo12:bss_start
    adrp    x1, bss_end
    add     x1, x1, :lo12:bss_end
    b       2f
1:  str     xzr, [x0], #8
2:  cmp     x0, x1
    b.lo    1b

    adrp    x0, main_stack_end
    mov     sp, x0
    bl      board_init
    bl      main
    bl      board_exit
    .cfi_endproc
    .size   _start, . - _start

#define SPSR_AARCH32_USER 0x10

    .section .text.board_run_32bit, "ax"
    .global board_run_32bit
    .type   board_run_32bit, %function
board_run_32bit:
    adr     x0, code_32bit
    msr     elr_el1, x0
    mov     x0, #SPSR_AARCH32_USER
    msr     spsr_el1, x0
    adrp    x13, spare_stack_end            /* AArch32's SP */
    eret
    .size   board_run_32bit, . - board_run_32bit

    .global code_32bit
code_32bit:
    .word   0xe7f000f0                      /* A32: udf #0 */
