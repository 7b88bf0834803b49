/* Start-up code in C that stays on MSP, and no declared root: LR is still as reset left it. */
#include "demo.h"

extern uint32_t data_in_flash[], data_start[], data_end[];

NOINLINE int main(void)
{
    return (int)parse_packet(rx_buffer) * 3;
}

void Reset_Handler(void)
{
    for (uintptr_t i = 0; i < ((uintptr_t)data_end - (uintptr_t)data_start) / 4; i++)
        ((volatile uint32_t *)data_start)[i] = data_in_flash[i];
    board_init();
    if (main() != 0) /* clang would not save LR in a function that cannot return */
        board_exit(1);
}

__attribute__((section(".isr_vector"), used)) static const struct {
    const char *sp;
    void (*handlers[6])(void);
} vectors = {irq_stack_end,
             {Reset_Handler, unspool_fault_entry, unspool_fault_entry, unspool_fault_entry,
              unspool_fault_entry, unspool_fault_entry}};

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "only",
                                    .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .port = {.write = board_write},
};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
