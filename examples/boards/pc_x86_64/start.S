/* From PVH's 32-bit entry to the higher half. QEMU has loaded the image and cleared its RAM. */
#include "board_cpu.h"

#define PHYSICAL(symbol) (symbol - KERNEL_BASE)
#define XEN_ELFNOTE_PHYS32_ENTRY 18
#define MSR_EFER 0xc0000080

    .section .note.pvh, "a", @note
    .balign 4
    .long   4, 8, XEN_ELFNOTE_PHYS32_ENTRY
    .asciz  "Xen"
    .quad   PHYSICAL(start_32bit)

    .section .text.start, "ax"
    .code32
    .global start_32bit
start_32bit:
    movl    $PHYSICAL(top_table), %eax
    movl    %eax, %cr3
    movl    $0x620, %eax                    /* PAE and SSE */
    movl    %eax, %cr4
    movl    $MSR_EFER, %ecx
    movl    $0x100, %eax                    /* long mode */
    xorl    %edx, %edx
    wrmsr
    movl    $0x80000033, %eax               /* paging, protection and the FPU */
    movl    %eax, %cr0
    lgdt    PHYSICAL(boot_gdt_pointer)
    ljmp    $SELECTOR_CODE, $PHYSICAL(1f)
    .code64
1:  movabsq $_start, %rax
    jmp     *%rax

    .type   _start, @function
_start:
    .cfi_startproc
    .cfi_undefined %rip
    movl    $SELECTOR_DATA, %eax
    movl    %eax, %ss
    movl    %eax, %ds
    movl    %eax, %es
    leaq    main_stack_end(%rip), %rsp
    call    board_init
    call    main
    movl    %eax, %edi
    call    board_exit
    .cfi_endproc
    .size   _start, . - _start

    .section .text.board_run_32bit, "ax"
    .global board_run_32bit
    .type   board_run_32bit, @function
board_run_32bit:
    pushq   $SELECTOR_USER_DATA
    pushq   $PHYSICAL(spare_stack_end)
    pushq   $0x202                          /* interrupts on */
    pushq   $SELECTOR_USER_CODE_32
    pushq   $PHYSICAL(code_32bit)
    iretq
    .size   board_run_32bit, . - board_run_32bit

    .code32
    .global code_32bit
code_32bit:
    ud2
    .code64

/* The first 16 MiB, both at 0 and at KERNEL_BASE, open to ring 3. board_init adds the guards. */
    .data
    .balign 4096
    .global top_table, low_directories, board_blocks, board_gdt
top_table:
    .quad   PHYSICAL(low_directories) + 7
    .skip   510 * 8
    .quad   PHYSICAL(high_directories) + 7
low_directories:
    .quad   PHYSICAL(board_blocks) + 7
    .skip   511 * 8
high_directories:
    .skip   510 * 8
    .quad   PHYSICAL(board_blocks) + 7, 0
board_blocks:
    .irp    n, 0,1,2,3,4,5,6,7
    .quad   (\n << 21) + 0x87
    .endr
    .skip   504 * 8

board_gdt:
    .quad   0
    .quad   0x00af9a000000ffff              /* SELECTOR_CODE */
    .quad   0x00cf92000000ffff              /* SELECTOR_DATA */
    .quad   0x00cffa000000ffff              /* SELECTOR_USER_CODE_32 */
    .quad   0x00cff2000000ffff              /* SELECTOR_USER_DATA */
    .quad   0, 0                            /* SELECTOR_TSS */
boot_gdt_pointer:
    .word   . - board_gdt - 1
    .long   PHYSICAL(board_gdt)
