/* For generated tables and names. Put `INCLUDE unspool-tables.ld` after everything else that is
 * loaded, so that their size moves nothing. */

.unspool_tables : ALIGN(4) {
    unspool_tables_start = .;
    KEEP(*(.unspool.tables))
    unspool_tables_end = .;
    . = ALIGN(4);
    unspool_names_start = .;
    KEEP(*(.unspool.names))
    unspool_names_end = .;
}
