/* A script as STM32CubeMX lays one out, with two lines added. This one is for QEMU's mps2-an386. */
ENTRY(Reset_Handler)

_estack = ORIGIN(RAM) + LENGTH(RAM);
_Min_Stack_Size = 0x400;

MEMORY {
    RAM (xrw)  : ORIGIN = 0x20000000, LENGTH = 64K
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
}
INCLUDE mcu/unspool-store.ld

SECTIONS {
    .isr_vector : { KEEP(*(.isr_vector)) } > FLASH
    .text : { *(.text*) *(.eh_frame) } > FLASH
    .rodata : { *(.rodata*) } > FLASH
    .ARM : { *(.ARM.exidx*) } > FLASH

    _sidata = LOADADDR(.data);
    .data : ALIGN(4) { _sdata = .; *(.data*) . = ALIGN(4); _edata = .; } > RAM AT> FLASH
    .bss : ALIGN(4) { _sbss = .; *(.bss*) *(COMMON) . = ALIGN(4); _ebss = .; } > RAM
    ._user_heap_stack : ALIGN(8) { . += _Min_Stack_Size; } > RAM
}
INCLUDE mcu/unspool-compact.ld
