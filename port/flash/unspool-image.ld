/* ../unspool-image.ld for a script that has MEMORY and says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

.note.gnu.build-id : ALIGN(4) {
    unspool_build_id_start = .;
    KEEP(*(.note.gnu.build-id))
    unspool_build_id_end = .;
} > UNSPOOL_FLASH

/* Define these two yourself if the code is not all in .text. */
PROVIDE(unspool_code_start = ADDR(.text));
PROVIDE(unspool_code_end = ADDR(.text) + SIZEOF(.text));
