/* .text calls a second section of code, which calls a function in .data, which calls .text. The
 * configuration declares .text alone, or with WIDE one range up to the end of that function. */
#include "demo.h"

static volatile unsigned counter = 1;

NOINLINE __attribute__((section(".data.filter"))) unsigned filter(void)
{
    return parse_packet(rx_buffer) + counter;
}

NOINLINE __attribute__((section(".second"))) unsigned control(void)
{
    return filter() + 1;
}

static const unspool_image image = {
    .code = {UNSPOOL_ADDRESS(unspool_code_start),
             WIDE ? UNSPOOL_ADDRESS(filter) + 256 : UNSPOOL_ADDRESS(unspool_code_end)},
    .format = unspool_compact_tables,
    .tables = UNSPOOL_RANGE(unspool_tables_start, unspool_tables_end),
    .build_id = UNSPOOL_RANGE(unspool_build_id_start, unspool_build_id_end),
    UNSPOOL_THIS_IMAGE_NAMES,
};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write},
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};

int main(void)
{
    counter++;
    if (unspool_check_config(&config) != UNSPOOL_ERR_OK)
        return 1;
    return (int)control() + 1;
}
