/* A Non-secure interrupt stops Secure code, which makes the hardware stack the additional state,
 * and then faults into the Secure handler. The Non-secure firmware is a copy of this image's code.
 * With STACK_COUNT 2, its stack is not declared. */
#include "trustzone.h"

#define NVIC_ITNS BOARD_REGISTER(0xe000e380)
#define IRQ_0_VECTOR 16

static unspool_image images[] = {
    {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES},
    {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES, .load_bias = BIAS},
};

static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
    {.name = "non-secure", .range = {NON_SECURE_STACK, NON_SECURE_END}},
};

static const unspool_region root = UNSPOOL_ROOT(main);

static unspool_config config = {
    .images = images,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = STACK_COUNT,
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write},
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};

int main(void)
{
    open_memory();
    copy_code(&images[1]);
    config.image_count = 2;
    BOARD_REGISTER(NON_SECURE + 4 * IRQ_0_VECTOR) += BIAS;
    __asm__ volatile("msr msp_ns, %0" ::"r"(NON_SECURE_END));
    NVIC_ITNS = 1;
    board_raise_irq();
    checksum();
}
