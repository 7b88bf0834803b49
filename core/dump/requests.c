/* What a dump holds only on request: every CPU and task, copies of memory, and the timeline. */
#include <unspool/cpus.h>
#include <unspool/timeline.h>

#include "dump/emit.h"

#define DEFAULT_MAX_TASKS 1024u

/* No lookup by address could tell a task's stack from a neighbour's that has overflowed into it. */
static void begin_task_trace(unspool_emitter *emitter, const unspool_task *task)
{
    unspool_walk *walk = &emitter->cursor.private_;

    unspool_begin_other_trace(emitter, &task->regs);
    if (!task->declares_stack)
        return;
    unspool_clear(&walk->stack, sizeof walk->stack);
    walk->room = 0;
    if (unspool_is_in_reach(&task->stack, walk->frame.sp)) {
        walk->stack.name = task->name;
        walk->memory.window.start = walk->stack.range.start = task->stack.start;
        walk->memory.window.end = walk->stack.range.end = task->stack.end;
    }
}

/* Its SP may be far below its stack, if `find_stack` vouches for that. */
static UNSPOOL_NOINLINE bool is_stopped_task(const unspool_config *config, const unspool_task *task,
                                             unspool_word sp)
{
    unspool_stack stack;

    return unspool_contains(&task->stack, sp - 1) ||
           (unspool_find_stack(config, sp - 1, &stack) && stack.range.end == task->stack.end);
}

static void emit_task_and_trace(unspool_emitter *emitter, unspool_task *task, bool with_stack,
                                unspool_word event_sp)
{
    const unspool_walk *walk = &emitter->cursor.private_;

    /* A task that is not parked has no trace, but may be the one that the event stopped. */
    if (!unspool_has(task->regs.known, UNSPOOL_REG_PC)) {
        unspool_emit_task(emitter->sink, emitter->config, task,
                          is_stopped_task(emitter->config, task, event_sp) ? event_sp : 0);
        return;
    }
    begin_task_trace(emitter, task);
    if (unspool_is_empty(&task->stack))
        unspool_copy(&task->stack, &walk->stack.range, sizeof task->stack);
    unspool_emit_task(emitter->sink, emitter->config, task,
                      unspool_is_in_reach(&task->stack, walk->frame.sp) ? walk->frame.sp : 0);
    unspool_emit_trace(emitter, 0);
    if (with_stack) {
        begin_task_trace(emitter, task);
        unspool_emit_registers(emitter, 0, UNSPOOL_REQUEST_STACK);
        unspool_emit_stacks(emitter, NULL);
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
        emit_task_and_trace(emitter, task, with_stacks, event_sp);
    }
}

static void emit_cpus(unspool_emitter *emitter, const unspool_cpus *cpus,
                      const unspool_event *event)
{
    unspool_word event_sp = emitter->outermost_sp;
    uint32_t attempts;

    for (uint32_t cpu = 0; cpu < cpus->count_ && !emitter->sink->is_full; cpu++) {
        const unspool_regs *regs = cpus->emit_(emitter, event, cpu, &attempts);

        if (!regs)
            continue;
        unspool_emit_trace(emitter, 0);
        if (event->requests & UNSPOOL_REQUEST_STACK) {
            unspool_begin_other_trace(emitter, regs);
            unspool_emit_registers(emitter, 0, UNSPOOL_REQUEST_STACK);
            unspool_emit_stacks(emitter, NULL);
        }
    }
    emitter->outermost_sp = event_sp; /* by which the tasks find the one that the event stopped */
}

void unspool_emit_requests(unspool_event_emitter *scratch, const unspool_event *event)
{
    unspool_emitter *emitter = &scratch->emitter;
    const unspool_platform *platform = emitter->sink->heartbeat.platform;

    if (event->requests & UNSPOOL_REQUEST_STACK) {
        unspool_begin_trace(emitter, event->regs);
        unspool_emit_stacks(emitter, event->regs);
    }
    if (!platform)
        return;
    /* Only a dumper, which shows its progress, has stopped them. */
    if (event->requests & UNSPOOL_REQUEST_CPUS && platform->cpus &&
        emitter->sink->heartbeat.progress)
        emit_cpus(emitter, platform->cpus, event);
    if (event->requests & UNSPOOL_REQUEST_TASKS && platform->next_task)
        emit_tasks(emitter, &scratch->task, event->requests & UNSPOOL_REQUEST_STACK);
    if (event->requests & UNSPOOL_REQUEST_MEMORY)
        for (size_t i = 0; i < platform->memory_count; i++)
            unspool_emit_memory(emitter, platform->memory[i].start, platform->memory[i].end);
    if (event->requests & UNSPOOL_REQUEST_TIMELINE && platform->timeline)
        platform->timeline->emit_(emitter, platform->timeline);
}
