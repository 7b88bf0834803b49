/* Generated from port/unspool-image.ld by scripts/generate.
 * For a script with MEMORY that says `REGION_ALIAS("UNSPOOL_FLASH", FLASH);`. */

/* GNU ld only warns of a region that is not declared, and takes it for all of memory. */
ASSERT(LENGTH(UNSPOOL_FLASH) != ~0,
       "unspool: name the flash region with REGION_ALIAS, as UNSPOOL_FLASH")

.note.gnu.build-id : ALIGN(4) {
    unspool_build_id_start = .;
    KEEP(*(.note.gnu.build-id))
    unspool_build_id_end = .;
} > UNSPOOL_FLASH

/* Generated tables and names list any code that is outside .text. With .eh_frame alone, declare a
 * second image for it, or define these two yourself. */
PROVIDE(unspool_code_start = ADDR(.text));
PROVIDE(unspool_code_end = ADDR(.text) + SIZEOF(.text));
