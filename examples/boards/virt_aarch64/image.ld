/* QEMU's virt machine. Its device tree takes the start of RAM. */
ENTRY(_start)

SECTIONS {
    . = 0x40080000;
    .text : { KEEP(*(.text.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.* .got .got.plt) }
    INCLUDE unspool.ld
    .data : ALIGN(4096) { *(.data .data.*) }
    .bss : ALIGN(8) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(8);
        bss_end = .;
    }
    INCLUDE stacks.ld
    INCLUDE unspool-tables.ld
}
