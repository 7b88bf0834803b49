/* Reset. QEMU has loaded the image and cleared its RAM. */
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
    lla     sp, main_stack_end
    lla     tp, spare_stack                 /* for the C library's errno */
    call    board_init
    call    main
    call    board_exit
    .cfi_endproc
    .size   _start, . - _start
