/* Generated from port/unspool-outline.ld by scripts/generate.
 * For a script with MEMORY that says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

INCLUDE flash/unspool-image.ld

.eh_frame 0 (INFO) : { KEEP(*(.eh_frame)) }
/* This tells `unspool check` that the image lacks tables on purpose. It is not loaded either. */
.unspool_outline 0 (INFO) : { BYTE(1) }
/DISCARD/ : { *(.eh_frame_hdr) }
