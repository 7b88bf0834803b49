/* Reset. QEMU has loaded the image, but a warm reset may leave .bss as it was. */
    .section .text.start, "ax"
    .global _start
    .type   _start, %function
_start:
    .cfi_startproc
    .cfi_undefined ra
    .option push
    .option norelax
    lla     gp, __global_pointer$
    .option pop
#ifdef BOARD_SMP /* Every hart starts here. */
    .option arch, +zicsr
    csrr    a0, mhartid
    beqz    a0, 3f
    tail    cpu_entry
3:
#endif

    lla     t0, bss_start
    lla     t1, bss_end
    j       2f
1:  sw      zero, 0(t0)
    addi    t0, t0, 4
2:  bltu    t0, t1, 1b

    lla     sp, main_stack_end
    lla     tp, spare_stack                 /* for the C library's errno */
    call    board_init
    call    main
    call    board_exit
    .cfi_endproc
    .size   _start, . - _start
