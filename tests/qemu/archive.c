/* An archive behind the ready entry, over several boots. They crash in a, b, a, a, c and d, and the
 * archive has three slots. In c, a fact's hook faults too. The last boot prints each
 * record in every form, and then the archive's memory. */
#include "demo.h"

#define SIZE (160 * 3 * sizeof(void *))
#define BOOT (*(volatile uint32_t *)(retained_ram + SIZE))
#define FIRST_BOOT 0xb007b000u
#define BAD_WORD (*(volatile uint32_t *)BOARD_BAD_ADDRESS)

static volatile uint32_t sink;

static size_t free_heap(void)
{
    return BOOT == FIRST_BOOT + 4 ? BAD_WORD : 4096;
}

static const unspool_fact list[] = {UNSPOOL_FACT_NUMBER_HOOK("heap", free_heap),
                                    UNSPOOL_FACT_TEXT("device", "unit 7")};
static const unspool_facts facts = {UNSPOOL_FACTS(list)};

#ifdef OUTLINES
static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
#else
static const unspool_image image = {BOARD_IMAGE};
#endif
static const unspool_stack stack = {.range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &root,
                                      .region_count = 1,
                                      .port = {.write = board_write},
                                      .facts = &facts};

#ifdef IN_FLASH
/* It erases to zero, as the retained RAM starts. */
static bool read(void *context, size_t offset, void *buffer, size_t size)
{
    (void)context;
    while (size-- > 0)
        ((char *)buffer)[size] = ((volatile char *)retained_ram)[offset + size];
    return true;
}

static bool program(void *context, size_t offset, const void *bytes, size_t size)
{
    (void)context;
    while (size-- > 0)
        ((volatile char *)retained_ram)[offset + size] |= ((const char *)bytes)[size];
    return true;
}

static bool erase(void *context, size_t offset)
{
    (void)context;
    for (size_t i = 0; i < SIZE / 3; i++)
        ((volatile char *)retained_ram)[offset + i] = 0;
    return true;
}

static const unspool_store memory = {.medium = unspool_flash,
                                     .size = SIZE,
                                     .flash = {.read = read,
                                               .program = program,
                                               .erase = erase,
                                               .program_unit = 8,
                                               .sector_size = SIZE / 3,
                                               .erases_to_zero = true}};
UNSPOOL_FLASH_ARCHIVE(store, &memory, 3);
#else
static const unspool_store memory = {
    .medium = unspool_retained_ram, .size = SIZE, .ram = retained_ram};
UNSPOOL_RAM_ARCHIVE(store, &memory, 3);
#endif

static void finish(void)
{
    BOOT++;
    board_reset();
}

#if defined(OUTLINES)
UNSPOOL_OUTLINE_TO_ARCHIVE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#elif defined(ONLY_SAVES)
UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#else
UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = finish, UNSPOOL_FAULT_DUMPER(&dumper)};
#endif

#define CRASH(name, number)                                                                        \
    NOINLINE void name(void)                                                                       \
    {                                                                                              \
        sink = BAD_WORD + (number);                                                                \
    }

CRASH(crash_a, 1)
CRASH(crash_b, 2)
CRASH(crash_c, 3)
CRASH(crash_d, 4)

/* In place of the boards' self-check, which an outlined image has no use for. */
#include "no_self_check.h"

void uart_isr(void)
{
}

static void print_hex(const char *heading, const void *bytes, size_t size)
{
    board_print(heading);
    for (size_t i = 0; i < 2 * size; i++)
        board_putc("0123456789abcdef"[((const uint8_t *)bytes)[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    board_print("\n");
}

static void print_records(void)
{
    static unspool_store record;
    unspool_upload upload;
    uint8_t chunk[20];

    for (int form = 0; form < 3; form++) {
        board_print("form:\n");
        for (size_t i = 0; !unspool_record_at(&store, i, &record); i++) {
#ifndef OUTLINES
            if (form == 0)
                unspool_record_print(&record, &config);
#endif
            if (form == 1)
                unspool_record_print_lines(&record, &config);
            unspool_upload_begin(&upload, &record, sizeof chunk);
            for (size_t n = 0; form == 2 && n < upload.count; n++)
                print_hex("unspool-chunk ", chunk, unspool_upload_chunk(&upload, n, chunk));
        }
    }
    print_hex("form:\n", retained_ram, SIZE);
}

int main(void)
{
    static void (*const crashes[])(void) = {crash_a, crash_b, crash_a, crash_a, crash_c, crash_d};
    static volatile size_t boot;

    if (BOOT - FIRST_BOOT > UNSPOOL_COUNT(crashes))
        BOOT = FIRST_BOOT;
    boot = BOOT - FIRST_BOOT;
    if (boot < UNSPOOL_COUNT(crashes))
        crashes[boot]();
    print_records();
    board_exit(0);
}
