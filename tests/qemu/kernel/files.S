/* The ELF files that loader.c loads. */
    .section .rodata
    .global module_file, user_file
    .balign 8
module_file:
    .incbin MODULE
    .balign 8
user_file:
    .incbin USER

    .section .note.GNU-stack, "", %progbits
