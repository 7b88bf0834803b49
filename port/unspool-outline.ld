/* For an image that saves outlines: put `INCLUDE unspool-outline.ld` inside SECTIONS, after
 * everything else that is loaded. Any .eh_frame stays in the ELF file for the host tool, but costs
 * no flash. */

INCLUDE unspool-image.ld

.eh_frame (INFO) : { KEEP(*(.eh_frame)) }
/DISCARD/ : { *(.eh_frame_hdr) }
