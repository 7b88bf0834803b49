#include "scheduler.h"

#define STACK_PAINT 0xa5
#define STACK_SIZE (128 * sizeof(void *))

struct task tasks[MAX_TASKS] = {
    {"idle", UNSPOOL_RANGE(main_stack, main_stack_end), NULL, UNSPOOL_TASK_RUNNABLE, 0},
};
static _Alignas(16) volatile uint8_t stacks[MAX_TASKS - 1][STACK_SIZE];
size_t task_count = 1;
volatile size_t current;
volatile uint32_t ticks;
static const unspool_config *walk_config;

void start_task(const char *name, void (*entry)(void))
{
    volatile uint8_t *stack = stacks[task_count - 1];
    struct task *task = &tasks[task_count++];

    for (size_t i = 0; i < STACK_SIZE; i++)
        stack[i] = STACK_PAINT;
    task->name = name;
    task->stack.start = UNSPOOL_ADDRESS(stack);
    task->stack.end = task->stack.start + STACK_SIZE;
    task->context = board_new_context((uint8_t *)stack + STACK_SIZE, entry);
    task->state = UNSPOOL_TASK_RUNNABLE;
}

NOINLINE void run_tasks(const unspool_config *config)
{
    walk_config = config;
    board_start_ticks();
    while (ticks < UINT32_MAX)
        ;
}

NOINLINE void sleep_ticks(uint32_t count)
{
    struct task *self = &tasks[current];

    self->wake_at = ticks + count;
    for (self->state = UNSPOOL_TASK_SLEEPING; self->state == UNSPOOL_TASK_SLEEPING;)
        ;
}

NOINLINE void block_forever(void)
{
    struct task *self = &tasks[current];

    for (self->state = UNSPOOL_TASK_BLOCKED; self->state == UNSPOOL_TASK_BLOCKED;)
        ;
}

bool is_parked(size_t id, unspool_task_state state)
{
    return id != current && tasks[id].state == state;
}

bool find_task_stack(void *context, unspool_word address, unspool_stack *stack)
{
    (void)context;
    for (size_t i = 0; i < task_count; i++) {
        if (address >= tasks[i].stack.start && address < tasks[i].stack.end) {
            stack->name = tasks[i].name;
            stack->range.start = tasks[i].stack.start;
            stack->range.end = tasks[i].stack.end;
            return true;
        }
    }
    return false;
}

bool next_task(void *context, unspool_word *position, unspool_task *task)
{
    size_t id = (size_t)(*position)++;

    (void)context;
    if (id == task_count)
        return false;
    task->name = tasks[id].name;
    task->id = id;
    task->state = id == current ? UNSPOOL_TASK_RUNNING : tasks[id].state;
    task->stack.start = tasks[id].stack.start;
    task->stack.end = tasks[id].stack.end;
    task->stack_paint = id > 0 ? STACK_PAINT : 0;
    if (id != current)
        board_context_regs(&task->regs, walk_config, tasks[id].context);
    return true;
}

void find_origin(void *context, unspool_origin *origin)
{
    (void)context;
    origin->kind = UNSPOOL_ORIGIN_TASK;
    origin->id = current;
    origin->name = tasks[current].name;
}

uint64_t uptime(void *context)
{
    uint32_t microseconds = ticks * BOARD_TICK_MICROSECONDS; /* enough for an hour */

    (void)context;
    return microseconds;
}
