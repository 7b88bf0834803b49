/* Generated from port/unspool-tables.ld by scripts/generate.
 * For a script with MEMORY that says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

.unspool_tables : ALIGN(4) {
    unspool_tables_start = .;
    KEEP(*(.unspool.tables))
    unspool_tables_end = .;
    . = ALIGN(4);
    unspool_names_start = .;
    KEEP(*(.unspool.names))
    unspool_names_end = .;
} > UNSPOOL_FLASH
