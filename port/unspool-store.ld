/* For UNSPOOL_PINNED_STORE. Name a memory with `REGION_ALIAS("UNSPOOL_RETAINED", RETAINED);`, and put
 * `INCLUDE unspool-store.ld` inside SECTIONS, before anything else that goes there. The store then
 * has the same address in every build, so a crash outlasts a firmware update. */

.unspool_store (NOLOAD) : {
    unspool_store_start = .;
    KEEP(*(.unspool.store))
} > UNSPOOL_RETAINED AT> UNSPOOL_RETAINED

/* GNU ld only warns of a region that is not declared, and takes it for all of memory. */
unspool_store_is_pinned = ASSERT(
    LENGTH(UNSPOOL_RETAINED) != ~0 && ADDR(.unspool_store) == ORIGIN(UNSPOOL_RETAINED),
    "unspool: the store must come first in a memory that REGION_ALIAS names UNSPOOL_RETAINED");
