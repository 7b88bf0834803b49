/* All that unspool needs: a fault is saved and printed, and then the chip resets. */
#include "crash.h"

#include <unspool/fault.h>

#include "vendor/device.h"

int main(void);

static void write_to_uart(void *context, const char *text, size_t length)
{
    (void)context;
    /* A fault in start-up code comes before the UART is on, and waiting for it would never end. */
    while (length-- > 0 && uart_is_on())
        uart_put(*text++);
}

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main", .range = UNSPOOL_RANGE(_sstack, _estack)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = write_to_uart},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

UNSPOOL_PINNED_STORE(store, 512);

UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);

const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = system_reset, UNSPOOL_FAULT_DUMPER(&dumper)};

bool crash_report_previous(void)
{
    static const char heading[] = "\nThe previous boot crashed:\n";
    unspool_error_code found = unspool_record_find(&store, NULL);

    unspool_check_config(&config);
    if (found == UNSPOOL_ERR_OK) {
        write_to_uart(NULL, heading, sizeof heading - 1);
        unspool_record_print(&store, &config);
        unspool_record_print_lines(&store, &config);
    }
    unspool_record_clear(&store);
    return found == UNSPOOL_ERR_OK;
}
