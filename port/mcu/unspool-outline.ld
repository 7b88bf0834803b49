/* For a microcontroller that saves outlines. Put `INCLUDE mcu/unspool-outline.ld` at the very end of
 * a linker script whose memories are called FLASH and RAM. */

INCLUDE mcu/unspool-after-data.ld
SECTIONS {
    INCLUDE flash/unspool-outline.ld
}
INCLUDE mcu/unspool-memory.ld
