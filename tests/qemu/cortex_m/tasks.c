/* One parked task uses the FPU and another does not. A third walks them, as docs/cortex-m.md shows.
 */
#include "demo.h"

#define ICSR BOARD_REGISTER(0xe000ed04)
#define ICSR_PENDSVSET (1u << 28)
#define THREAD_ON_PSP 0xfffffffdu
#define XPSR_THUMB (1u << 24)
#define STACK_WORDS 1024

struct context {
    uint32_t r4_to_r11[8], exc_return;
};

struct first_context {
    struct context context;
    uint32_t r0_to_r3[4], r12, lr, pc, xpsr;
};

static _Alignas(8) uint32_t task_stacks[2][STACK_WORDS];
static const struct context *parked[2];
static size_t switches;

static bool find_task_stack(void *context, unspool_word address, unspool_stack *stack)
{
    unspool_word index = (address - UNSPOOL_ADDRESS(task_stacks)) / sizeof task_stacks[0];

    (void)context;
    if (index >= UNSPOOL_COUNT(task_stacks))
        return false;
    stack->name = "task";
    stack->range.start = UNSPOOL_ADDRESS(task_stacks[index]);
    stack->range.end = stack->range.start + sizeof task_stacks[0];
    return true;
}

void integer_task(void);

#define REGIONS UNSPOOL_ROOT(integer_task),
#define PORT .write = board_write, .find_stack = find_task_stack
#include "config.h"

static void regs_of_parked_task(unspool_regs *regs, const struct context *saved)
{
    bool has_fp_state = !(saved->exc_return & 0x10);
    unspool_word psp = UNSPOOL_ADDRESS(saved + 1) + (has_fp_state ? 16 * 4 : 0);

    unspool_regs_from_exception(regs, saved->exc_return, 0, psp);
    for (unsigned i = 0; i < 8; i++)
        unspool_regs_set(regs, UNSPOOL_REG_R0 + 4 + i, saved->r4_to_r11[i]);
}

static void monitor_task(void)
{
    unspool_regs regs;

    for (size_t i = 0; i < UNSPOOL_COUNT(parked); i++) {
        regs_of_parked_task(&regs, parked[i]);
        unspool_print_backtrace(&config, &regs);
    }
    board_finish();
}

const struct context *next_task(const struct context *saved)
{
    struct first_context *first = (struct first_context *)(task_stacks[switches] + STACK_WORDS) - 1;

    first->context.exc_return = THREAD_ON_PSP;
    first->pc = UNSPOOL_ADDRESS(switches == 0 ? integer_task : monitor_task) & ~1u;
    first->xpsr = XPSR_THUMB;
    parked[switches++] = saved;
    return &first->context;
}

NOINLINE void yield(void)
{
    ICSR = ICSR_PENDSVSET;
    while (ICSR != 1)
        __asm__ volatile("isb");
}

void integer_task(void)
{
    yield();
    board_exit(1);
}

int main(void)
{
    __asm__ volatile("vmov s0, r0");
    yield();
    return 1;
}
