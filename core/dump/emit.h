/* Turning a machine's state into items. */
#ifndef UNSPOOL_DUMP_EMIT_H
#define UNSPOOL_DUMP_EMIT_H

#include <unspool/private_dump.h>

#include "dump/item.h"
#include "walk/walk.h"

#define UNSPOOL_BUILD_ID_SIZE 32u /* at most; the rest is dropped */

/* A record writer's `readiness` between items. */
#define UNSPOOL_WRITER_READY 0xa7u

typedef struct unspool_emitter unspool_emitter;
typedef struct unspool_event_emitter unspool_event_emitter;

/* Puts the cursor on the first frame, if there is one. */
static UNSPOOL_ALWAYS_INLINE unspool_error_code unspool_begin_trace(unspool_emitter *emitter,
                                                                    const unspool_regs *regs)
{
    return unspool_cursor_begin(&emitter->cursor, emitter->config, regs);
}

/* The same for a parked task or another CPU. The hooks know only the event's own process, so this
 * trace ends where it reaches user code. */
UNSPOOL_INTERNAL void unspool_begin_other_trace(unspool_emitter *emitter, const unspool_regs *regs);

/* From the cursor's first frame to the end line. The first `image_count` images come before it. */
UNSPOOL_INTERNAL void unspool_emit_trace(unspool_emitter *emitter, size_t image_count);

/* The fault's cause, and then that. */
UNSPOOL_INTERNAL void unspool_emit_report(unspool_emitter *emitter, const unspool_regs *regs,
                                          size_t image_count);

/* Gives the size of the image's build ID: zero if it has none. */
UNSPOOL_INTERNAL size_t unspool_find_build_id(const unspool_image *image, const uint8_t **id);

UNSPOOL_INTERNAL void unspool_emit_image(unspool_item_sink *sink, const unspool_image *image);

/* The same for one that `find_image` gave. */
UNSPOOL_INTERNAL void unspool_emit_found_image(unspool_emitter *emitter,
                                               const unspool_image *image);

/* Those of the cursor's frame, whose number is `frame`. `requests` say whether any are withheld. */
UNSPOOL_INTERNAL void unspool_emit_registers(unspool_emitter *emitter, uint32_t frame,
                                             uint32_t requests);

/* What a debugger needs besides, from the cursor's first frame on: the stacks, the FP registers,
 * and the others after each crossing. `event` has the event's registers, if this is its trace. */
UNSPOOL_INTERNAL void unspool_emit_stacks(unspool_emitter *emitter, const unspool_regs *event);

/* The FP registers of the cursor's frame, if it is a task that a context switch has saved. */
UNSPOOL_INTERNAL void unspool_emit_saved_floats(unspool_emitter *emitter, uint32_t frame);

/* The FPU's own, for that frame. It gives what unspool_read_fpu_ does. */
UNSPOOL_INTERNAL unspool_word unspool_emit_fpu(unspool_item_sink *sink, const unspool_regs *event,
                                               uint32_t frame);

/* A task's line, what it waits for, and any damage. `sp` is zero if it is not known. */
UNSPOOL_INTERNAL void unspool_emit_task(unspool_item_sink *sink, const unspool_config *config,
                                        const unspool_task *task, unspool_word sp);

/* Whatever can be read from `start` up to `end`, which the caller vouches for. */
UNSPOOL_INTERNAL void unspool_emit_memory(unspool_emitter *emitter, unspool_word start,
                                          unspool_word end);

/* `facts` may be NULL. */
UNSPOOL_INTERNAL void unspool_emit_any_facts(unspool_item_sink *sink,
                                             const struct unspool_facts *facts);

/* What an event's `requests` ask for: stacks, tasks and memory. It is passed as a pointer, so that
 * a dump that can have no requests does not link it. */
typedef void unspool_request_emitter(unspool_event_emitter *scratch, const unspool_event *event);
UNSPOOL_INTERNAL unspool_request_emitter unspool_emit_requests;

/* The whole dump. It takes the platform from the sink's heartbeat. `requests` may be NULL. */
UNSPOOL_INTERNAL void unspool_emit_event(unspool_item_sink *sink, const unspool_config *config,
                                         const unspool_event *event,
                                         unspool_request_emitter *requests);

/* The same with an emitter that is not on the stack. */
UNSPOOL_INTERNAL void unspool_emit_event_by(unspool_event_emitter *scratch,
                                            const unspool_event *event,
                                            unspool_request_emitter *requests);

/* The dump of a fault that no dumper has seen, so that it has no time, label, origin or requests.
 * The sink is a record's, and its item must be all zeros. */
UNSPOOL_INTERNAL void unspool_emit_fault(unspool_item_sink *sink, const unspool_config *config,
                                         const unspool_regs *regs);

/* A fault whose frame, the walk's first, lies below its stack is a stack overflow too. So is one
 * at a stack limit. */
static inline uint32_t unspool_kind_of_fault(const unspool_walk *walk)
{
    bool has_overflowed =
        unspool_overflow(walk, walk->frame.sp) > 0 || unspool_arch_has_hit_limit(&walk->regs);

    return UNSPOOL_EVENT_FAULT | (has_overflowed ? UNSPOOL_EVENT_STACK_OVERFLOW : 0);
}

/* Whether a dump by `config` may call the program's code. */
static UNSPOOL_ALWAYS_INLINE bool unspool_has_hooks(const unspool_config *config)
{
    return config->port.read || config->port.find_stack || unspool_has_image_hook(config) ||
           config->facts;
}

/* Fills in `bare` with the stacks and the first image of `config`, which may be NULL. */
UNSPOOL_INTERNAL const unspool_config *unspool_make_bare(struct unspool_bare_config *bare,
                                                         const unspool_config *config);

/* As bits: the items of a walk by it that only say that it has no tables, or no hook. */
#define UNSPOOL_BARE_ARTEFACTS                                                                     \
    (1u << UNSPOOL_ITEM_OVERFLOW | 1u << UNSPOOL_ITEM_STEP_ERROR | 1u << UNSPOOL_ITEM_FOREIGN |    \
     1u << UNSPOOL_ITEM_END)

#endif
