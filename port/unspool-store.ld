/* For UNSPOOL_PINNED_STORE. Name a memory with `REGION_ALIAS("UNSPOOL_RETAINED", RETAINED);`, and put
 * `INCLUDE unspool-store.ld` inside SECTIONS, before anything else that goes there. The store then
 * has the same address in every build, so a crash outlasts a firmware update.
 *
 * If code or data is loaded straight into the same page of RAM, GNU ld puts the store in their
 * segment, and loading them clears it. Link such an image with -Wl,--nmagic. */

/* Without AT>, it would take a load address in flash from .data. */
.unspool_store (NOLOAD) : {
    unspool_store_needs_unspool_store_ld_ = .;
    KEEP(*(.unspool.store))
} > UNSPOOL_RETAINED AT> UNSPOOL_RETAINED

/* GNU ld only warns of a region that is not declared, and takes it for all of memory. */
ASSERT(LENGTH(UNSPOOL_RETAINED) != ~0,
       "unspool: name the store's memory with REGION_ALIAS, as UNSPOOL_RETAINED")
ASSERT(LENGTH(UNSPOOL_RETAINED) == ~0 || ADDR(.unspool_store) == ORIGIN(UNSPOOL_RETAINED),
       "unspool: put `INCLUDE unspool-store.ld` before every other section in UNSPOOL_RETAINED")
