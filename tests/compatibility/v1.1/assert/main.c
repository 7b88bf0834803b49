/* UNSPOOL_ASSERT through the platform's hook, into a pinned store, with all the registers. */
#include <unspool/fault.h>

#include "harness.h"

static char written[2048];
static size_t length_written;
static unsigned moves;
static volatile int length = 5;

static void write(void *context, const char *text, size_t size)
{
    (void)context;
    while (size-- > 0 && length_written < sizeof written - 1)
        written[length_written++] = *text++;
}

static bool has_written(const char *expected)
{
    for (const char *text = written; *text; text++) {
        size_t i = 0;

        while (expected[i] && expected[i] == text[i])
            i++;
        if (expected[i] == '\0')
            return true;
    }
    return false;
}

int main(void);

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &root,
                                      .region_count = 1,
                                      .port = {.write = write}};

UNSPOOL_PINNED_STORE(store, 768);

static const unspool_flash_port with_ecc = {.blank_is_unreadable = true};

static void on_safe_stack(void *context, void (*dump)(void *), void *argument)
{
    (void)context;
    moves++;
    dump(argument);
}

static unspool_error_code save(const unspool_dumper *dumper, const unspool_event *event,
                               const unspool_sink *sink)
{
    if (event->file[0] != 'm' || event->line == 0)
        harness_exit(1);
    return unspool_record_action(dumper, event, sink);
}

static void reset(void *context)
{
    (void)context;
    if (moves != 1 || !with_ecc.blank_is_unreadable || unspool_record_print(&store, &config) ||
        !has_written(": \"length < 4\"\n=== at main.c:") || !has_written("end: complete") ||
        has_written("withheld") || has_written("unspool_assert_failed_"))
        harness_exit(1);
    harness_write("compatible\n", 11);
    harness_exit(0);
}

static unspool_dumper_state state;
static const unspool_agent agent = {.action = save, .requests = UNSPOOL_REQUEST_REGISTERS};
static const unspool_dumper dumper = {.state = &state,
                                      .defaults = &agent,
                                      .default_count = 1,
                                      .config = &config,
                                      .store = &store,
                                      .platform = {.reset = reset, .on_safe_stack = on_safe_stack}};

const unspool_fault_setup unspool_fault = {.config = &config};

#ifdef __arm__
_Static_assert(UNSPOOL_REG_SFSR == 27 && UNSPOOL_REG_SFAR == 28, "records hold these numbers");
#endif

int main(void)
{
    unspool_record_clear(&store);
    UNSPOOL_ASSERT(&dumper, store.size == 768);
    UNSPOOL_ASSERT(&dumper, length < 4);
    return 1;
}
