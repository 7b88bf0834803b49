/* An image whose outlines may take any path: the configuration is unknown, and both kinds of store,
 * facts and the assert are linked. It is for the call graph, and cannot run. */
#include <unspool/fault.h>

unspool_config any_config;
unspool_store any_store;

static size_t any_number(void)
{
    return any_config.image_count;
}

static const unspool_fact list[] = {UNSPOOL_FACT_NUMBER_HOOK("hook", any_number),
                                    UNSPOOL_FACT_VARIABLE("variable", any_config.max_frames),
                                    UNSPOOL_FACT_BYTES("bytes", &any_config, 4)};
static const unspool_facts facts = {UNSPOOL_FACTS(list)};

#ifdef TO_ARCHIVE
UNSPOOL_RAM_ARCHIVE(in_ram, &any_store, 2);
UNSPOOL_FLASH_ARCHIVE(in_flash, &any_store, 2);
const unspool_store *other_archive;
UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT(.config = &any_config, .store = &in_ram);
#else
UNSPOOL_OUTLINE_ON_FAULT(.config = &any_config, .store = &any_store);
#endif

void entry(bool is_flash);
void entry(bool is_flash)
{
    any_store.medium = is_flash ? unspool_flash : unspool_retained_ram;
    any_config.facts = &facts;
#ifdef TO_ARCHIVE
    other_archive = &in_flash;
#endif
    UNSPOOL_OUTLINE_ASSERT(any_config.images);
}
