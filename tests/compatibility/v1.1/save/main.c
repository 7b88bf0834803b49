/* UNSPOOL_SAVE_ON_FAULT, over five boots. Each reads what the one before has saved.
 *
 *   0  faults
 *   1  faults again, with the store still occupied
 *   2  faults with the store cleared, and a hook faults in the middle of that save
 *   3  the same, but the hook faults whenever it is called
 *   4  ends */
#include <unspool/fault.h>

#include "harness.h"

#define TEXT(line) #line
#define PLACE(line) "the check at line " TEXT(line) " failed\n"
#define CHECK(condition) ((condition) ? (void)0 : end(PLACE(__LINE__), 1))
#define NOINLINE __attribute__((noinline))

#define FIRST_BOOT 0xb007b000u
#define BOOT (*(volatile uint32_t *)retained_ram)

static char written[1536];
static size_t length_written;
static volatile uint32_t boot;
static volatile bool is_crashing;
static volatile int sink;

static void end(const char *text, int status)
{
    for (; *text; text++)
        harness_write(text, 1);
    harness_exit(status);
}

static void write(void *context, const char *text, size_t length)
{
    (void)context;
    while (length-- > 0 && length_written < sizeof written - 1)
        written[length_written++] = *text++;
}

/* Whether the pieces were written in this order. A tilde stands for anything between two. */
static bool has_written(const char *pattern)
{
    for (const char *text = written; *text; text++) {
        size_t i = 0;

        while (pattern[i] && pattern[i] == text[i])
            i++;
        if (pattern[i] == '\0')
            return true;
        if (pattern[i] == '~')
            pattern += i + 1;
    }
    return false;
}

static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};

static bool find_stack(void *context, unspool_word address, unspool_stack *found)
{
    (void)context;
    if (boot == 3 && is_crashing)
        sink = *(volatile int *)HARNESS_BAD_ADDRESS;
    found->name = stack.name;
    found->range.start = stack.range.start;
    found->range.end = stack.range.end;
    return address >= stack.range.start && address < stack.range.end;
}

/* The walk first reads code when it checks the first return address. */
static bool read(void *context, unspool_word address, void *buffer, size_t size)
{
    (void)context;
    if (boot == 2 && is_crashing && (address < stack.range.start || address >= stack.range.end))
        address = HARNESS_BAD_ADDRESS;
    for (size_t i = 0; i < size; i++)
        ((char *)buffer)[i] = ((const volatile char *)(uintptr_t)address)[i];
    return true;
}

int main(void);

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = write, .read = read, .find_stack = find_stack},
};
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = HARNESS_RETAINED_SIZE - 8, .ram = retained_ram + 8};

static void finish(void)
{
    CHECK(length_written == 0);
    BOOT++;
    harness_reset();
}

UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = finish);

static NOINLINE void bad_read(void)
{
    sink = *(volatile int *)HARNESS_BAD_ADDRESS;
}

static NOINLINE void calls_bad_read(void)
{
    length_written = 0;
    is_crashing = true;
    bad_read();
    sink++;
}

static void check_record(const char *pattern, uint32_t later_events)
{
    unspool_record_info info;

    CHECK(unspool_record_find(&store, &info) == UNSPOOL_ERR_OK);
    CHECK(info.later_events == later_events);
    CHECK(unspool_record_print(&store, &config) == UNSPOOL_ERR_OK);
    CHECK(has_written(pattern));
}

int main(void)
{
    boot = BOOT - FIRST_BOOT;
    CHECK(unspool_check_config(&config) == UNSPOOL_ERR_OK);
    if (boot == 1 || boot == 2) {
        check_record("=== event fault, number 1~#0 ~ bad_read+~#1 ~ calls_bad_read+~#2 ~ main+"
                     "~end: complete (ERR_OK)\n",
                     boot - 1);
    } else if (boot == 3) {
        check_record("=== event fault, number 1~#0 ~ bad_read+~the record was cut by a fault\n", 0);
    } else if (boot == 4) {
        check_record("=== event fault, number 1~\n*** ~#0 ~ bad_read+~was cut by a fault\n", 0);
        end("compatible\n", 0);
    } else {
        BOOT = FIRST_BOOT;
    }
    if (boot != 1)
        CHECK(unspool_record_clear(&store) == UNSPOOL_ERR_OK);
    calls_bad_read();
    return 1;
}
