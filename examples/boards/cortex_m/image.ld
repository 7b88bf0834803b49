/* Laid out as a vendor's script is. The machine's own file, with MEMORY, comes before it. */
ENTRY(Reset_Handler)
REGION_ALIAS("UNSPOOL_FLASH", FLASH);

retained_ram = ORIGIN(RAM) + LENGTH(RAM) - 2K;

SECTIONS {
    .isr_vector : { KEEP(*(.isr_vector)) } > FLASH
    .text : { *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    INCLUDE flash/unspool.ld

    /* Each stack is above a guard that one MPU region covers. */
    .stacks (NOLOAD) : ALIGN(512) {
        . += 512;
        irq_stack = .;
        . += DEFINED(irq_stack_size) ? irq_stack_size : 2K;
        irq_stack_end = .;
        . += 512;
        spare_stack = .;
        . += 1K;
        spare_stack_end = .;
        . += 512;
        main_stack = .;
        . += DEFINED(main_stack_size) ? main_stack_size : 8K;
        main_stack_end = .;
    } > RAM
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

    INCLUDE flash/unspool-tables.ld
}
