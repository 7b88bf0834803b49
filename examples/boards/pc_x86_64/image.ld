/* A higher-half kernel for QEMU's PC, booted through its PVH note. */
ENTRY(start_32bit)

kernel_base = 0xffffffff80000000;

SECTIONS {
    . = kernel_base + 1M;
    .text : AT(1M) { KEEP(*(.text.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.* .got .got.plt) }
    INCLUDE unspool.ld
    .note.pvh : { KEEP(*(.note.pvh)) }
    .data : ALIGN(4096) { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    INCLUDE stacks.ld
    INCLUDE unspool-tables.ld
    /DISCARD/ : { *(.note.gnu.property) }
}
