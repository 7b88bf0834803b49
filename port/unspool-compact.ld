/* For an image with compact tables alone: in place of both unspool.ld and unspool-tables.ld, and
 * where the second would go. .eh_frame stays in the ELF file for the generator, but is not loaded. */

INCLUDE unspool-image.ld
INCLUDE unspool-tables.ld

.eh_frame (INFO) : { KEEP(*(.eh_frame)) }
. = ADDR(.unspool_tables) + SIZEOF(.unspool_tables); /* or GNU ld leaves room for it */
/DISCARD/ : { *(.eh_frame_hdr) }
