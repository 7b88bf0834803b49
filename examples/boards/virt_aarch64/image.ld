/* QEMU's virt machine. Its device tree takes the start of RAM. */
ENTRY(_start)

SECTIONS {
    . = 0x40080000;
    .text : { KEEP(*(.text.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.* .got .got.plt) }
    INCLUDE unspool.ld
    .data : ALIGN(4096) { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    INCLUDE stacks.ld
    INCLUDE unspool-tables.ld
}
