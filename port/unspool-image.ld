/* The code's range and the build ID. The other fragments include this one. */

.note.gnu.build-id : ALIGN(4) {
    unspool_build_id_start = .;
    KEEP(*(.note.gnu.build-id))
    unspool_build_id_end = .;
}

/* Generated tables and names list any code that is outside .text. With .eh_frame alone, declare a
 * second image for it, or define these two yourself. */
PROVIDE(unspool_code_start = ADDR(.text));
PROVIDE(unspool_code_end = ADDR(.text) + SIZEOF(.text));
