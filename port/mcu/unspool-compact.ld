/* For a microcontroller with compact tables. Put `INCLUDE mcu/unspool-compact.ld` at the very end of
 * a linker script whose memories are called FLASH and RAM. */

INCLUDE mcu/unspool-after-data.ld
SECTIONS {
    INCLUDE flash/unspool-compact.ld
}
INCLUDE mcu/unspool-memory.ld
