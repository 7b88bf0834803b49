/* Generated from port/unspool.ld by scripts/generate.
 * For a script with MEMORY that says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

.eh_frame_hdr : ALIGN(4) {
    unspool_eh_frame_hdr_start = .;
    KEEP(*(.eh_frame_hdr))
    unspool_eh_frame_hdr_end = .;
} > UNSPOOL_FLASH

.eh_frame : ALIGN(8) {
    unspool_eh_frame_start = .;
    KEEP(*(.eh_frame))
    unspool_eh_frame_end = .;
} > UNSPOOL_FLASH

INCLUDE flash/unspool-image.ld
