/* Moves on to flash that is free. A script that places its data with AT(symbol) has not told the
 * linker that the image of that data takes room. These are the names in CMSIS's, Microchip's and
 * ST's scripts. The other fragments include this one. */

REGION_ALIAS("UNSPOOL_FLASH", FLASH);

unspool_data_end_ =
    DEFINED(__etext) && DEFINED(__data_start__) && DEFINED(__data_end__) ?
        ABSOLUTE(__etext) + ABSOLUTE(__data_end__) - ABSOLUTE(__data_start__) :
    DEFINED(_etext) && DEFINED(_srelocate) && DEFINED(_erelocate) ?
        ABSOLUTE(_etext) + ABSOLUTE(_erelocate) - ABSOLUTE(_srelocate) :
    DEFINED(_sidata) && DEFINED(_sdata) && DEFINED(_edata) ?
        ABSOLUTE(_sidata) + ABSOLUTE(_edata) - ABSOLUTE(_sdata) : 0;

SECTIONS {
    .unspool_used_flash : { unspool_used_flash_ = ABSOLUTE(.); } > FLASH
    .unspool_free_flash ALIGN(unspool_data_end_ - ORIGIN(FLASH) < LENGTH(FLASH) ?
        MAX(unspool_data_end_, unspool_used_flash_) : unspool_used_flash_, 4) : { LONG(0) } > FLASH
}
