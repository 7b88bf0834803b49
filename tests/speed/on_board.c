/* The same walk on bare metal, from two depths, and then the self-check. Under `-icount` it shows
 * the instructions of each, and a walk's frames and bytes of stack. The configuration is the
 * README's, with names; WALK_ALONE leaves out the root and the fallbacks. */
#include "../footprint/show.h"
#include "counter.h"

#define MAX_FRAMES 64

int chain(int n);
int shallow_chain(int n);
int at_bottom(int n);

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
#ifndef WALK_ALONE
static const unspool_region root = UNSPOOL_ROOT(main);
#endif
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .port = {.write = board_write},
#ifndef WALK_ALONE
    .regions = &root,
    .region_count = 1,
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#endif
};
const unspool_fault_setup unspool_fault = {.config = &config};

void uart_isr(void)
{
}

int at_bottom(int n)
{
    static unspool_frame frames[MAX_FRAMES];
    volatile uint32_t *word = (uint32_t *)(uintptr_t)main_stack;
    unspool_regs regs;
    unspool_result result;
    uint32_t instructions;
    uintptr_t lowest;

    regs.value[UNSPOOL_REG_SP] = 0; /* for the analyser, which cannot see into the assembly */
    unspool_regs_capture(&regs);
    for (size_t i = 0; UNSPOOL_ADDRESS(&word[i]) < regs.value[UNSPOOL_REG_SP]; i++)
        word[i] = PAINT;
    instructions = read_counter();
    unspool_backtrace(&config, &regs, frames, MAX_FRAMES, &result);
    instructions = read_counter() - instructions;
    lowest = lowest_used(main_stack);
    if (result.verdict != UNSPOOL_VERDICT_COMPLETE)
        board_exit(1);

    show("instructions", instructions);
    show("stack", regs.value[UNSPOOL_REG_SP] - lowest);
    show("frames", result.frame_count);
    for (size_t i = 0; i < result.frame_count; i++)
        show("pc", frames[i].pc);
    return n;
}

int main(void)
{
    uint32_t before;

    start_counter();
    chain(1);
    shallow_chain(1);

    before = read_counter();
    if (unspool_check_config(&config) != UNSPOOL_ERR_OK)
        return 1;
    show("self_check", read_counter() - before);
    show("code_bytes", image.code.end - image.code.start);
    return 0;
}
