/* The code's range and the build ID. The other fragments include this one. */

.note.gnu.build-id : ALIGN(4) {
    unspool_build_id_start = .;
    KEEP(*(.note.gnu.build-id))
    unspool_build_id_end = .;
}

/* Define these two yourself if the code is not all in .text. */
PROVIDE(unspool_code_start = ADDR(.text));
PROVIDE(unspool_code_end = ADDR(.text) + SIZEOF(.text));
