/* For UNSPOOL_FREERTOS_PRINT and _SAVE. Put `INCLUDE unspool-freertos.ld` at the very end of a
 * linker script whose memories are called FLASH and RAM. */

REGION_ALIAS("UNSPOOL_FLASH", FLASH);
SECTIONS {
    INCLUDE flash/unspool-compact.ld
}
INCLUDE unspool-freertos-memory.ld
