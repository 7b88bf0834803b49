/* The vendor's script stays as it came. */
INCLUDE vendor/flash.ld

REGION_ALIAS("UNSPOOL_FLASH", FLASH);
SECTIONS {
    INCLUDE flash/unspool-compact.ld
}

/* RAM that the vendor's script does not use, such as a second bank. The store is all that goes
 * there, so no change to the program moves it. */
MEMORY {
    RETAINED (rw) : ORIGIN = 0x20010000, LENGTH = 1K
}
REGION_ALIAS("UNSPOOL_RETAINED", RETAINED);
SECTIONS {
    INCLUDE unspool-store.ld
}
