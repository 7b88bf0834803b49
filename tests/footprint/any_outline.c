/* An image whose outlines may take any path: the configuration is unknown, and both kinds of store
 * and the assert are linked. It is for the call graph, and cannot run. */
#include <unspool/fault.h>

unspool_config any_config;
unspool_store any_store;

UNSPOOL_OUTLINE_ON_FAULT(.config = &any_config, .store = &any_store);

void entry(bool is_flash);
void entry(bool is_flash)
{
    any_store.medium = is_flash ? unspool_flash : unspool_retained_ram;
    UNSPOOL_OUTLINE_ASSERT(any_config.images);
}
