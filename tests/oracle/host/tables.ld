/* The place for generated tables in a Linux program. */
SECTIONS {
    INCLUDE unspool-tables.ld
} INSERT AFTER .data;
