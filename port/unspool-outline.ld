/* For an image that saves outlines: put `INCLUDE unspool-outline.ld` inside SECTIONS, after
 * everything else that is loaded. Any .eh_frame stays in the ELF file for the host tool, but costs
 * no flash. */

INCLUDE unspool-image.ld

.eh_frame (INFO) : { KEEP(*(.eh_frame)) }
/* This tells `unspool check` that the image lacks tables on purpose. It is not loaded either. */
.unspool_outline (INFO) : { BYTE(1) }
/DISCARD/ : { *(.eh_frame_hdr) }
