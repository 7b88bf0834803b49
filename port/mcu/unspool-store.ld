/* Puts an UNSPOOL_PINNED_STORE at the start of RAM. Put `INCLUDE mcu/unspool-store.ld` between
 * the linker script's MEMORY and its SECTIONS. */

REGION_ALIAS("UNSPOOL_RETAINED", RAM);
SECTIONS {
    INCLUDE unspool-store.ld
}
