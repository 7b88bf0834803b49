ENTRY(start)

MEMORY {
    FLASH (rx)    : ORIGIN = 0x00000000, LENGTH = 16K
    RAM (rw)      : ORIGIN = 0x20000000, LENGTH = 4K - 256
    RETAINED (rw) : ORIGIN = 0x20000f00, LENGTH = 256
}
REGION_ALIAS("UNSPOOL_FLASH", FLASH);
REGION_ALIAS("UNSPOOL_RETAINED", RETAINED);

SECTIONS {
    .vectors : { KEEP(*(.vectors)) } > FLASH
    .text : { *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH

    /* At the bottom of RAM, so that an overflow faults and overwrites nothing. */
    .stack (NOLOAD) : ALIGN(8) {
        stack_start = .;
        . += 1K;
        stack_end = .;
    } > RAM AT> RAM

    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > RAM AT> FLASH
    data_in_flash = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > RAM AT> RAM

    /DISCARD/ : { *(.ARM.exidx*) }
    INCLUDE unspool-store.ld
    INCLUDE flash/unspool-outline.ld
}
