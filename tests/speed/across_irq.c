/* A walk of eight frames on aarch64, from an interrupt's handler on the IRQ stack into a thread
 * whose stack only `find_stack` knows. With BY_LAYOUT the stub is the board's, with its link word.
 */
#include "../footprint/show.h"
#include "counter.h"
#include "trap_layout.h"

#define NOINLINE __attribute__((noinline))
#define MAX_FRAMES 16

static volatile unsigned count;
static volatile bool is_done;
static unsigned hook_calls;

static bool find_stack(void *context, unspool_word address, unspool_stack *stack)
{
    (void)context;
    hook_calls++;
    stack->range.start = UNSPOOL_ADDRESS(main_stack);
    stack->range.end = UNSPOOL_ADDRESS(main_stack_end);
    return address >= stack->range.start && address < stack->range.end;
}

static const unspool_image image = {BOARD_IMAGE};
#ifdef BY_LAYOUT
static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};
static const unspool_region regions[] = {UNSPOOL_ROOT(main),
                                         UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &layout)};
#define LINK (UNSPOOL_ADDRESS(irq_stack_end) - 16)
#else
static const unspool_region regions[] = {UNSPOOL_ROOT(main)};
#define LINK 0
#endif
static const unspool_stack irq = {.range = UNSPOOL_RANGE(irq_stack, irq_stack_end), .link = LINK};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &irq,
    .stack_count = 1,
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
    .port = {.write = board_write, .find_stack = find_stack},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};
const unspool_fault_setup unspool_fault = {.config = &config};

NOINLINE void sample(void)
{
    static unspool_frame frames[MAX_FRAMES];
    unspool_regs regs;
    unspool_result result;
    uint32_t instructions;

    unspool_regs_capture(&regs);
    instructions = read_counter();
    unspool_backtrace(&config, &regs, frames, MAX_FRAMES, &result);
    instructions = read_counter() - instructions;
    if (result.verdict != UNSPOOL_VERDICT_COMPLETE)
        board_exit(1);
    show("instructions", instructions);
    show("find_stack", hook_calls);
    for (size_t i = 0; i < result.frame_count; i++)
        show("pc", frames[i].pc);
}

void uart_isr(void)
{
    sample();
    is_done = true;
}

NOINLINE void wait_for_data(void)
{
    board_raise_irq();
    board_unmask_irqs();
    while (!is_done)
        count++;
}

NOINLINE void read_block(void)
{
    wait_for_data();
    count++;
}

NOINLINE void read_file(void)
{
    read_block();
    count += 2;
}

NOINLINE void load_settings(void)
{
    read_file();
    count += 3;
}

int main(void)
{
    start_counter();
    load_settings();
    return 0;
}
