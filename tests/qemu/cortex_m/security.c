/* A Non-secure interrupt stops Secure code, which makes the hardware stack the additional state,
 * and then faults into the Secure handler. The Non-secure firmware is a copy of this image's code.
 * With STACK_COUNT 2, its stack is not declared. */
#include "demo.h"

#define NVIC_ITNS BOARD_REGISTER(0xe000e380)
#define VTOR_NS BOARD_REGISTER(0xe002ed08)
#define SAU(offset) BOARD_REGISTER(0xe000edd0 + (offset))
#define MPC(offset) BOARD_REGISTER(0x58009000 + (offset)) /* of the RAM at NON_SECURE */

enum {
    SAU_CTRL = 0,
    SAU_RBAR = 12,
    SAU_RLAR = 16,
    MPC_BLK_MAX = 0x10,
    MPC_BLK_LUT = 0x1c
};

#define FLASH 0x10000000u
#define NON_SECURE 0x28200000u
#define NON_SECURE_STACK (NON_SECURE + 0x20000)
#define NON_SECURE_END (NON_SECURE_STACK + 0x1000)
#define BIAS (NON_SECURE - FLASH)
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

static void open_memory(void)
{
    for (uint32_t i = 0; i <= MPC(MPC_BLK_MAX); i++)
        MPC(MPC_BLK_LUT) = UINT32_MAX;
    SAU(SAU_RBAR) = NON_SECURE;
    SAU(SAU_RLAR) = (NON_SECURE_END - 32) | 1;
    SAU(SAU_CTRL) = 1;
    __asm__ volatile("dsb; isb" ::: "memory");
}

static void load_non_secure_firmware(void)
{
    for (uint32_t address = FLASH; address < images[0].code.end; address += 4)
        BOARD_REGISTER(address + BIAS) = BOARD_REGISTER(address);
    BOARD_REGISTER(NON_SECURE + 4 * IRQ_0_VECTOR) += BIAS;
    images[1].code.start += BIAS;
    images[1].code.end += BIAS;
    config.image_count = 2;
    VTOR_NS = NON_SECURE;
    __asm__ volatile("msr msp_ns, %0" ::"r"(NON_SECURE_END));
}

int main(void)
{
    open_memory();
    load_non_secure_firmware();
    NVIC_ITNS = 1;
    board_raise_irq();
    checksum();
}
