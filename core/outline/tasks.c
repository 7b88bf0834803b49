/* The outline of an RTOS. After the first frame's registers come the event, the way through the
 * context switch, the event's stacks, and then each task with its registers and its stack. */
#include "dump/emit.h"
#include "outline/context.h"
#include "outline/stacks.h"
#include "rtos/rtos.h"

typedef struct {
    unspool_item_sink sink;
    unspool_outline *outline;
} outline_sink;

static bool put_item(unspool_item_sink *sink)
{
    unspool_outline *outline = ((outline_sink *)sink)->outline;

    unspool_put_part(outline, sink->item.tag, &sink->item,
                     unspool_shape_of(sink->item.tag).numbers);
    unspool_clear(&sink->item, sizeof sink->item);
    return !outline->writer.ending;
}

static void put_trigger(unspool_item_sink *sink, const struct unspool_trigger_ *event)
{
    if (event->kind) {
        sink->item.event.kind = event->kind;
        sink->item.event.sequence = 1;
        sink->item.text[0] = event->message;
        unspool_emit(sink, UNSPOOL_ITEM_EVENT);
    }
    if (event->line) {
        sink->item.source.line = event->line;
        sink->item.text[0] = event->file;
        unspool_emit(sink, UNSPOOL_ITEM_SOURCE);
    }
}

static void put_origin_of(unspool_item_sink *sink, const unspool_task *task)
{
    sink->item.origin.kind = UNSPOOL_ORIGIN_TASK;
    sink->item.origin.id = task->id;
    sink->item.text[0] = task->name;
    unspool_emit(sink, UNSPOOL_ITEM_ORIGIN);
}

/* Gives the SP from which that task's stack is in use. */
static unspool_word put_saved_context(unspool_outline *outline, const unspool_regs *regs)
{
    unspool_put_mark(unspool_ready_writer(outline), UNSPOOL_MARK_CONTEXT, 0);
    unspool_put_context(outline, regs);
    return unspool_value_or_zero(regs, UNSPOOL_ARCH_TASK_SP);
}

static void put_switch(outline_sink *to, const unspool_scheduler *scheduler)
{
    unspool_word *numbers = to->sink.item.number;

    numbers[0] = scheduler->switch_code.start & ~(unspool_word)UNSPOOL_CODE_BIT_;
    numbers[1] = scheduler->switch_code.end - scheduler->switch_code.start;
    numbers[2] = scheduler->handler_sp ? *scheduler->handler_sp : 0;
    unspool_put_part(to->outline, UNSPOOL_PART_SWITCH, &to->sink.item, 3);
    unspool_clear(&to->sink.item, sizeof to->sink.item);
}

/* Of `outline->stack`, from `sp` up. What is below a stack is scanned only if it is declared. */
static void scan_from(unspool_outline *outline, unspool_word sp)
{
    const unspool_range *whole = &outline->stack.range;
    unspool_range span;

    span.start = sp + -sp % UNSPOOL_WORD_SIZE;
    span.end = whole->end;
    if (sp < whole->start && !unspool_find_readable(&outline->config, sp, whole->start - sp))
        span.start = whole->start;
    unspool_put_stack(outline, &outline->stack);
    unspool_scan_span(outline, &span, UNSPOOL_MARK_SCAN);
}

/* Gives the end of the stack that it has scanned, unless that is the one that ends at `done`. */
static unspool_word scan_stack_at(unspool_outline *outline, unspool_word sp, unspool_word done)
{
    if (!unspool_rtos_find_stack(outline->config.port.context, sp - 1, &outline->stack) ||
        outline->stack.range.end == done)
        return 0;
    scan_from(outline, sp);
    return outline->stack.range.end;
}

/* A scan would drop a new task's PC, which may have the Thumb bit. Gives the frame's size. */
static unspool_word put_stacked_frame(unspool_outline *outline, unspool_word sp)
{
#ifdef UNSPOOL_ARCH_HAS_HARDWARE_RETURN
    if (unspool_rtos_may_read(&outline->config, sp, BASIC_FRAME_SIZE)) {
        unspool_put_pushed_frame(outline, sp, BASIC_FRAME_SIZE);
        return BASIC_FRAME_SIZE;
    }
#endif
    (void)outline, (void)sp;
    return 0;
}

static void put_tasks(outline_sink *to, unspool_task *task)
{
    unspool_outline *outline = to->outline;
    unspool_word position = 0;

    while (!outline->writer.ending) {
        unspool_word sp;

        unspool_clear(task, sizeof *task);
        if (!unspool_rtos_next_task(outline->config.port.context, &position, task))
            return;
        unspool_emit_task(&to->sink, &outline->config, task, 0);
        if (!unspool_has(task->regs.known, UNSPOOL_REG_PC))
            continue;
        sp = put_saved_context(outline, &task->regs);
        outline->stack.name = NULL;
        unspool_copy(&outline->stack.range, &task->stack, sizeof task->stack);
        if (unspool_is_in_reach(&task->stack, sp))
            scan_from(outline, sp + put_stacked_frame(outline, sp));
    }
}

void unspool_outline_rtos_(unspool_outline *outline, const unspool_regs *regs, unspool_word sp,
                           const struct unspool_trigger_ *event, unspool_task *task)
{
    const unspool_rtos *rtos = outline->config.port.context;
    unspool_word task_sp = 0, scanned;
    unspool_stack task_stack;
    outline_sink to;

    outline->span_count = 0;
    unspool_clear(&to, sizeof to);
    to.sink.take = put_item;
    to.outline = outline;
    put_trigger(&to.sink, event);
    if (unspool_describe_running(rtos, task)) {
        if (UNSPOOL_ARCH_KEEPS_TASK_SP || unspool_is_on_task_stack(rtos, task, sp))
            put_origin_of(&to.sink, task);
        put_switch(&to, rtos->scheduler);
        task_sp = put_saved_context(outline, &task->regs);
        /* A handler may have pushed the task's frame pointer, and that is kept only if it points
         * into a declared stack. */
        unspool_clear(&task_stack, sizeof task_stack);
        unspool_copy(&task_stack.range, &task->stack, sizeof task->stack);
        outline->config.stacks = &task_stack;
        outline->config.stack_count = 1;
    }
    scanned = scan_stack_at(outline, sp, 0);
    /* At the end of a switch, the CPU still has the SP of the task that it is leaving. */
    if (UNSPOOL_ARCH_KEEPS_TASK_SP &&
        (!task_sp || unspool_is_on_task_stack(rtos, task, regs->value[UNSPOOL_ARCH_TASK_SP])))
        task_sp = regs->value[UNSPOOL_ARCH_TASK_SP];
    else if (task_sp)
        task_sp += put_stacked_frame(outline, task_sp);
    if (task_sp)
        scan_stack_at(outline, task_sp, scanned);
    outline->config.stack_count = 0;
    put_tasks(&to, task);
}
