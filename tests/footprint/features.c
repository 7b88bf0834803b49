/* The least that an image has to say to get each feature. tests/support/footprint.py links it with
 * some of these defined, and weighs what that pulls in from the library. */
#include <unspool/unspool.h>

void entry(const void *trap_frame);

extern const unspool_trap_layout layout;
extern unspool_frame frames[];

#if TABLES
static const unspool_image image = {
    .format = unspool_compact_tables,
#else
static const unspool_image image = {
    .format = unspool_eh_frame,
#endif
#if NAMES
    .find_name = unspool_name_table,
#endif
};

#if !HARDWARE_FRAMES
static const unspool_region stub = UNSPOOL_TRAP_STUB(0, 0, &layout);
#endif

#if FACTS
static const unspool_fact list[] = {UNSPOOL_FACT_TEXT(NULL, NULL),
                                    UNSPOOL_FACT_BYTES(NULL, NULL, 0)};
static const unspool_facts facts = {UNSPOOL_FACTS(list)};
#endif

const unspool_config config = {
    .images = &image,
#if !HARDWARE_FRAMES
    .regions = &stub,
#endif
#if FALLBACKS
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#endif
#if FACTS
    .facts = &facts,
#endif
};

#if RECORDS
static const unspool_store store = {.medium = unspool_retained_ram};
#endif
#if ARCHIVE
UNSPOOL_RAM_ARCHIVE(archive, &store, 2);
#endif
#if FLASH
const unspool_store flash = {.medium = unspool_flash};
#endif
#if FLASH_ARCHIVE
UNSPOOL_FLASH_ARCHIVE(flash_archive, &flash, 2);
#endif
#if AGENTS
UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);
#endif

#if TIMELINE
static UNSPOOL_TIMELINE_MEMORY(1, 64, 1) memory;
const unspool_timeline timeline = {UNSPOOL_TIMELINE(memory)};
#endif

void entry(const void *trap_frame)
{
    static unspool_regs regs;

#if HARDWARE_FRAMES
    unspool_regs_from_exception(&regs, UNSPOOL_ADDRESS(trap_frame), 0, 0);
#else
    unspool_regs_from_trap(&regs, &layout, trap_frame);
#endif
    unspool_backtrace(&config, &regs, frames, 1, NULL);
#if REPORT
    unspool_print_backtrace(&config, &regs);
#endif
#if SELF_CHECK
    unspool_check_config(&config);
#endif
#if RECORDS
    unspool_record_save(&store, &config, NULL, trap_frame);
    unspool_record_find(&store, NULL);
    unspool_record_read(&store, 0, frames, 1);
    unspool_record_clear(&store);
#endif
#if AGENTS
    unspool_trigger(&dumper, UNSPOOL_EVENT_FAULT, NULL, &regs);
#endif
#if REPLAY
    unspool_record_print(&store, &config);
    unspool_record_print_lines(&store, &config);
#endif
#if OPTIONS
    unspool_agents_set(&dumper, trap_frame, NULL);
#endif
#if RESETS
    unspool_record_reset(&store, &config, NULL);
#endif
#if CHUNKS
    unspool_upload_begin((void *)frames, &store, 20);
    unspool_upload_chunk(trap_frame, 0, frames);
#endif
#if ARCHIVE
    unspool_record_drop(&archive);
#endif
#if FLASH
    unspool_record_clear(&flash);
#endif
#if FLASH_ARCHIVE
    unspool_record_drop(&flash_archive);
#endif
#if TIMELINE
    unspool_timeline_record_reset(&timeline, &store, &config, NULL);
    unspool_timeline_start(&timeline, &config);
    unspool_timeline_name(&timeline, 0, NULL);
    unspool_timeline_exit(&timeline, 0);
    unspool_timeline_keep_time(&timeline);
    unspool_timeline_sample(&timeline, &config, &regs, 0);
    unspool_timeline_drain(&timeline, &config);
#endif
}
