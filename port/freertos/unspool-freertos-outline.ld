/* For UNSPOOL_FREERTOS_OUTLINE, in place of unspool-freertos.ld. */

REGION_ALIAS("UNSPOOL_FLASH", FLASH);
SECTIONS {
    INCLUDE flash/unspool-outline.ld
}
INCLUDE unspool-freertos-memory.ld
