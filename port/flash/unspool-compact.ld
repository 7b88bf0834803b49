/* ../unspool-compact.ld for a script that has MEMORY and says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

INCLUDE flash/unspool-image.ld
INCLUDE flash/unspool-tables.ld

.eh_frame 0 (INFO) : { KEEP(*(.eh_frame)) }
/DISCARD/ : { *(.eh_frame_hdr) }
