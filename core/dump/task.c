/* What a dump says of a task, before its trace. */
#include "dump/emit.h"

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

static void emit_header(unspool_item_sink *sink, const unspool_config *config,
                        const unspool_task *task, unspool_word sp)
{
    unspool_item *item = &sink->item;
    const unspool_range *stack = &task->stack;

    item->text[0] = task->name;
    item->task.id = task->id;
    item->task.state = task->state;
    item->task.stack_start = item->task.stack_size = 0;
    item->task.used = item->task.peak = UNSPOOL_UNMEASURED;
    if (!unspool_is_empty(stack)) {
        item->task.stack_start = stack->start;
        item->task.stack_size = stack->end - stack->start;
        item->task.peak = peak_use(config, stack, task->stack_paint);
        if (sp != 0) {
            item->task.used = stack->end - sp;
            if (item->task.peak <
                item->task.used) /* a buffer that is not written keeps its paint */
                item->task.peak = item->task.used;
        }
    }
    unspool_emit(sink, UNSPOOL_ITEM_TASK);
}

static void emit_wait(unspool_item_sink *sink, const unspool_wait *wait)
{
    unspool_item *item = &sink->item;

    item->wait.kind = wait->kind;
    item->wait.object = wait->object;
    item->wait.holder = wait->holder;
    item->wait.has_timeout = wait->has_timeout;
    item->text[0] = wait->name;
    item->text[1] = wait->holder_name;
    unspool_emit(sink, UNSPOOL_ITEM_WAIT);
}

UNSPOOL_NOINLINE void unspool_emit_task(unspool_item_sink *sink, const unspool_config *config,
                                        const unspool_task *task, unspool_word sp)
{
    if (task->id || !task->damage)
        emit_header(sink, config, task, sp);
    if (task->wait.kind != UNSPOOL_WAIT_NONE)
        emit_wait(sink, &task->wait);
    sink->item.damage.address = task->damage;
    if (task->damage)
        unspool_emit(sink, UNSPOOL_ITEM_DAMAGE);
}
