/* Generated from port/unspool-compact.ld by scripts/generate.
 * For a script with MEMORY that says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

INCLUDE flash/unspool-image.ld
INCLUDE flash/unspool-tables.ld

.eh_frame 0 (INFO) : { KEEP(*(.eh_frame)) }
. = ADDR(.unspool_tables) + SIZEOF(.unspool_tables); /* or GNU ld leaves room for it */
/DISCARD/ : { *(.eh_frame_hdr) }
