/* What a dump holds only on request: every task, and copies of stacks and other memory. */
#include "dump/emit.h"

#define DEFAULT_MAX_TASKS 1024u

/* A stack grows down, so what it has never used is still paint, from its start up. */
static unspool_word peak_use(const unspool_config *config, const unspool_range *stack,
                             uint8_t paint)
{
    unspool_word address = stack->start, word;
    unspool_memory memory;

    if (paint == 0)
        return UNSPOOL_UNMEASURED;
    unspool_memory_begin(&memory, config);
    for (; stack->end - address >= UNSPOOL_WORD_SIZE; address += UNSPOOL_WORD_SIZE) {
        if (!unspool_read_data(&memory, address, UNSPOOL_WORD_SIZE, &word))
            return UNSPOOL_UNMEASURED;
        for (size_t i = 0; i < sizeof word; i++, word >>= 8)
            if ((uint8_t)word != paint)
                return stack->end - address;
    }
    return 0;
}

/* `sp` is zero if it is not known. */
static UNSPOOL_NOINLINE void emit_task_header(const unspool_emitter *emitter,
                                              const unspool_task *task, unspool_word sp)
{
    unspool_item *item = &emitter->sink->item;
    const unspool_range *stack = &task->stack;

    item->text[0] = task->name;
    item->task.id = task->id;
    item->task.state = task->state;
    item->task.stack_start = item->task.stack_size = 0;
    item->task.used = item->task.peak = UNSPOOL_UNMEASURED;
    if (!unspool_is_empty(stack)) {
        item->task.stack_start = stack->start;
        item->task.stack_size = stack->end - stack->start;
        item->task.peak = peak_use(emitter->config, stack, task->stack_paint);
        if (sp != 0 && unspool_is_in_reach(stack, sp))
            item->task.used = stack->end - sp;
    }
    unspool_emit(emitter->sink, UNSPOOL_ITEM_TASK);
}

static void emit_task(unspool_emitter *emitter, unspool_task *task, bool with_stack,
                      unspool_word event_sp)
{
    const unspool_walk *walk = &emitter->cursor.private_;

    /* A task that is not parked has no trace, but may be the one that the event stopped. */
    if (!unspool_has(task->regs.known, UNSPOOL_REG_PC)) {
        emit_task_header(emitter, task,
                         unspool_contains(&task->stack, event_sp - 1) ? event_sp : 0);
        return;
    }
    unspool_begin_trace(emitter, &task->regs);
    if (unspool_is_empty(&task->stack))
        unspool_copy(&task->stack, &walk->stack.range, sizeof task->stack);
    emit_task_header(emitter, task, walk->frame.sp);
    unspool_emit_trace(emitter, 0);
    if (with_stack) {
        unspool_begin_trace(emitter, &task->regs);
        unspool_emit_registers(emitter, 0, UNSPOOL_REQUEST_STACK);
        unspool_emit_stacks(emitter, &task->regs);
    }
}

static void emit_tasks(unspool_emitter *emitter, unspool_task *task, bool with_stacks)
{
    const unspool_platform *platform = emitter->sink->heartbeat.platform;
    uint32_t left = platform->max_tasks ? platform->max_tasks : DEFAULT_MAX_TASKS;
    unspool_word position = 0, event_sp = emitter->outermost_sp;

    while (!emitter->sink->is_full) {
        unspool_clear(task, sizeof *task);
        if (!platform->next_task(platform->context, &position, task))
            return;
        if (left-- == 0) {
            unspool_emit(emitter->sink, UNSPOOL_ITEM_MORE_TASKS);
            return;
        }
        emit_task(emitter, task, with_stacks, event_sp);
    }
}

void unspool_emit_requests(unspool_event_emitter *scratch, const unspool_event *event)
{
    unspool_emitter *emitter = &scratch->emitter;
    const unspool_platform *platform = emitter->sink->heartbeat.platform;

    if (event->requests & UNSPOOL_REQUEST_STACK)
        unspool_emit_stacks(emitter, event->regs);
    if (!platform)
        return;
    if (event->requests & UNSPOOL_REQUEST_TASKS && platform->next_task)
        emit_tasks(emitter, &scratch->task, event->requests & UNSPOOL_REQUEST_STACK);
    if (event->requests & UNSPOOL_REQUEST_MEMORY)
        for (size_t i = 0; i < platform->memory_count; i++)
            unspool_emit_memory(emitter, platform->memory[i].start, platform->memory[i].end);
}
