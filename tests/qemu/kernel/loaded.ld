ENTRY(start)

SECTIONS {
    . = link_address;
    .text : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    INCLUDE unspool.ld
}
