/* Put `INCLUDE unspool.ld` inside SECTIONS, after .text, and link with --eh-frame-hdr and
 * --build-id. For GNU ld and lld.
 *
 * These must stay output sections of their own: folded into .rodata, GNU ld omits the header and
 * lld miscalculates it. KEEP is needed too, or --gc-sections may drop every FDE. */

.eh_frame_hdr : ALIGN(4) {
    unspool_eh_frame_hdr_start = .;
    KEEP(*(.eh_frame_hdr))
    unspool_eh_frame_hdr_end = .;
}

.eh_frame : ALIGN(8) {
    unspool_eh_frame_start = .;
    KEEP(*(.eh_frame))
    unspool_eh_frame_end = .;
}

INCLUDE unspool-image.ld
