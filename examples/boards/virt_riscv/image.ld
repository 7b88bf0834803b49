/* QEMU's virt machine, with no firmware below. */
ENTRY(_start)

SECTIONS {
    . = 0x80000000;
    .text : { KEEP(*(.text.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    INCLUDE unspool.ld
    .data : ALIGN(4096) {
        *(.data .data.*)
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.*)
    }
    .bss : ALIGN(4) {
        bss_start = .;
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    }
    INCLUDE stacks.ld
    INCLUDE unspool-tables.ld
}
