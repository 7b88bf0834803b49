/* The scan that makes an outline of a snapshot. Any attempt leaves an intact record, and writes
 * nothing outside its store. */
#include <string.h>

#include "machine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unspool_store store = {.medium = unspool_retained_ram};
    const struct unspool_fault_saver_ saver = {.config = &config, .store = &store};
    struct unspool_episode_ episode = {0};
    struct unspool_outline state;

    if (!load_snapshot(data, size))
        return -1;
    store.size = 80 + 8 * (size_t)data[size - 1];
    store.ram = calloc(store.size, 1);
    episode.attempts = 1 + size % 7;
    memset(&state, data[0], sizeof state); /* as it may be before .bss is zeroed */
    unspool_save_outline_(&state, &saver, &episode, &regs);
    if (unspool_record_find(&store, NULL))
        abort();
    free(store.ram);
    return 0;
}
