/* A walk as items. */
#include "dump/emit.h"
#include "dump/fold.h"

#define RECENT_IMAGES 8u

/* The frame is the first of a trace, or the first after a crossing. If the frames before it have
 * overflowed its stack, the innermost of them shows by how much. */
static void enter_context(unspool_emitter *emitter)
{
    const unspool_walk *walk = &emitter->cursor.private_;
    unspool_item_sink *sink = emitter->sink;
    unspool_word sp = walk->frame.sp;

    sink->item.overflow.short_by = unspool_overflow(
        walk, walk->frame.crossing == UNSPOOL_CROSSING_OVERFLOW ? emitter->outermost_sp : sp);
    emitter->outermost_sp = sp;
    sink->item.text[0] = walk->stack.name;
    if (sink->item.overflow.short_by > 0)
        unspool_emit(sink, UNSPOOL_ITEM_OVERFLOW);
}

static UNSPOOL_NOINLINE void emit_crossing(unspool_item_sink *sink, const unspool_walk *walk,
                                           const unspool_region *stub)
{
    sink->item.crossing.kind = walk->frame.crossing;
    sink->item.crossing.has_stack = walk->stack.range.end != 0;
    sink->item.text[0] = walk->stack.name;
    sink->item.text[1] = stub && stub->layout ? stub->layout->name : NULL;
    unspool_emit(sink, UNSPOOL_ITEM_CROSSING);
}

/* An address in no image is a damaged return address, unless it is the frame's own PC. */
static UNSPOOL_NOINLINE void emit_step_error(unspool_item_sink *sink, unspool_word callee_pc,
                                             unspool_error_code code, unspool_word address)
{
    sink->item.step_error.code = (unspool_word)code;
    sink->item.step_error.address = address;
    sink->item.step_error.is_damage = code == unspool_no_image_error(address)
                                          ? address != callee_pc
                                          : code == UNSPOOL_ERR_NOT_AFTER_CALL;
    unspool_emit(sink, UNSPOOL_ITEM_STEP_ERROR);
}

/* The images that `find_image` gave and that the trace has named last, as a ring. */
typedef struct {
    const unspool_image *recent[RECENT_IMAGES];
    size_t count;
} named_images;

static UNSPOOL_NOINLINE void name_found_image(unspool_emitter *emitter, unspool_folder *folder,
                                              named_images *named)
{
    const unspool_config *config = emitter->config;
    const unspool_image *image = emitter->cursor.private_.image;

    if (!image ||
        (uintptr_t)image - (uintptr_t)config->images < config->image_count * sizeof *image ||
        named->count == UNSPOOL_MAX_FRAME_ITEMS)
        return;
    for (size_t i = 0; i < named->count && i < RECENT_IMAGES; i++)
        if (named->recent[i] == image)
            return;
    named->recent[named->count++ % RECENT_IMAGES] = image;
    unspool_folder_flush(folder);
    unspool_emit_found_image(emitter, image);
}

/* Emits the cursor's frame and all that follow. Returns what stopped the cursor. */
static unspool_error_code emit_frames(unspool_emitter *emitter)
{
    const unspool_walk *walk = &emitter->cursor.private_;
    unspool_item_sink *sink = emitter->sink;
    unspool_folder folder;
    unspool_error_code code, last_reason = UNSPOOL_ERR_OK;
    named_images named;

    named.count = 0;
    unspool_folder_begin(&folder, sink);
    for (;;) {
        const unspool_region *region = walk->region;
        unspool_word callee_pc = walk->frame.pc;
        unspool_error_code reason;

        if (UNSPOOL_RARELY(unspool_has_image_hook(walk->config)))
            name_found_image(emitter, &folder, &named);
        unspool_folder_add(&folder, &walk->frame);
        if (folder.held > 0)
            unspool_send_heartbeat(&sink->heartbeat);
        code = unspool_cursor_next(&emitter->cursor);
        if (code)
            break;

        /* Guess after guess through code with no tables needs its reason only once. */
        reason = unspool_is_guess(walk->frame.found_by) ? (unspool_error_code)walk->guess_reason
                                                        : UNSPOOL_ERR_OK;
        if (reason && reason != last_reason && folder.emitted < UNSPOOL_MAX_FRAME_ITEMS) {
            unspool_folder_flush(&folder);
            emit_step_error(sink, callee_pc, reason, walk->result.address);
        }
        last_reason = reason;
        if (walk->frame.crossing != UNSPOOL_CROSSING_NONE) {
            unspool_folder_flush(&folder);
            emit_crossing(sink, walk, region);
            enter_context(emitter);
        }
    }
    unspool_folder_flush(&folder);
    return code;
}

void unspool_emit_trace(unspool_emitter *emitter, size_t image_count)
{
    const unspool_walk *walk = &emitter->cursor.private_;
    const unspool_result *result = &walk->result;
    unspool_item_sink *sink = emitter->sink;
    bool has_failed;

    enter_context(emitter);
    for (size_t i = 0; i < image_count; i++)
        unspool_emit_image(sink, &emitter->config->images[i]);
    has_failed = result->frame_count > 0 && emit_frames(emitter) != UNSPOOL_AT_ROOT;

    if (UNSPOOL_ARCH_HAS_FOREIGN_MODES && result->verdict == UNSPOOL_VERDICT_FOREIGN_MODE) {
        sink->item.foreign.code = (unspool_word)result->code;
        sink->item.foreign.pc = result->address;
        sink->item.foreign.sp = result->foreign_sp;
        unspool_emit(sink, UNSPOOL_ITEM_FOREIGN);
    } else if (has_failed) {
        emit_step_error(sink, walk->frame.pc, result->code, result->address);
    }
    sink->item.end.verdict = (unspool_word)result->verdict;
    sink->item.end.code = (unspool_word)result->code;
    unspool_emit(sink, UNSPOOL_ITEM_END);
}

void unspool_emit_report(unspool_emitter *emitter, const unspool_regs *regs, size_t image_count)
{
    emitter->sink->item.cause = regs;
    unspool_emit(emitter->sink, UNSPOOL_ITEM_CAUSE);
    unspool_begin_trace(emitter, regs);
    unspool_emit_trace(emitter, image_count);
}

void unspool_begin_other_trace(unspool_emitter *emitter, const unspool_regs *regs)
{
    unspool_walk *walk = &emitter->cursor.private_;

    unspool_begin_trace(emitter, regs);
    UNSPOOL_SET_USER_FLAG(walk->memory.is_of_other_process, true);
    if (unspool_is_in_user_space(walk)) {
        walk->image = NULL;
        unspool_use_image(&walk->table, walk->config, NULL);
    }
    if (UNSPOOL_USER_FLAG(walk->stack.user))
        unspool_clear(&walk->stack, sizeof walk->stack);
}
