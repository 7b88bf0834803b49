/* All that unspool needs, besides the macros in entry.S. */
#include <unspool/fault.h>

#include "kernel.h"

static const unspool_image image = {UNSPOOL_THIS_IMAGE};
static const unspool_stack stacks[] = {
    {.name = "boot", .range = UNSPOOL_RANGE_OF(boot_stack)},
    {.name = "idle", .range = UNSPOOL_RANGE_OF(idle_stack)},
    {.name = "irq", .range = UNSPOOL_RANGE_OF(irq_stack)},
};

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .port = {.write = console_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

/* For an overflow, which unspool_check_stack sends to the ready entry. */
const unspool_fault_setup unspool_fault = {.config = &config, .finish = power_off};

void handle_fault(uint64_t esr, uint64_t far)
{
    unspool_regs regs;

    unspool_regs_from_handler(&regs, &config);
    unspool_regs_set(&regs, UNSPOOL_REG_ESR, esr);
    unspool_regs_set(&regs, UNSPOOL_REG_FAR, far);
    unspool_print_backtrace(&config, &regs);
}

void check_crash_setup(void)
{
    unspool_check_config(&config);
}
