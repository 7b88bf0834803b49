#include "dump/fold.h"

#include "base/arch.h"

static void emit_held_frame(unspool_folder *folder)
{
    unspool_item_sink *sink = folder->sink;
    size_t index = (folder->added - folder->held--) % UNSPOOL_RECENT_FRAMES;

    folder->emitted++;
    sink->item.frame.how = folder->how[index];
    sink->item.frame.pc = folder->pc[index];
    unspool_emit(sink, UNSPOOL_ITEM_FRAME);
}

/* Accounts for as many whole turns of the shortest cycle as are held. */
static void emit_repeat(unspool_folder *folder)
{
    unspool_item_sink *sink = folder->sink;
    uint32_t period = unspool_arch_lowest(folder->periods) + 1, turns = 0;

    for (; folder->held >= period; folder->held -= period)
        turns++;
    folder->emitted++;
    sink->item.repeat.period = period;
    sink->item.repeat.turns = turns;
    unspool_emit(sink, UNSPOOL_ITEM_REPEAT);
}

static void emit_omission(unspool_folder *folder)
{
    folder->sink->item.omission.frames = folder->held - UNSPOOL_RECENT_FRAMES;
    folder->held = UNSPOOL_RECENT_FRAMES;
    unspool_emit(folder->sink, UNSPOOL_ITEM_OMISSION);
}

void unspool_folder_flush(unspool_folder *folder)
{
    if (folder->held > UNSPOOL_RECENT_FRAMES) {
        if (folder->periods)
            emit_repeat(folder);
        else
            emit_omission(folder);
    }
    while (folder->held > 0)
        emit_held_frame(folder);
    folder->periods = 0;
}

static unsigned matching_periods(const unspool_folder *folder, unspool_word pc, unsigned how)
{
    unsigned periods = 0;

    for (size_t i = unspool_min(folder->added, UNSPOOL_RECENT_FRAMES); i-- > 0;)
        if (folder->pc[i] == pc && folder->how[i] == how)
            periods |= 1u << (folder->added - 1 - i) % UNSPOOL_RECENT_FRAMES;
    return periods;
}

UNSPOOL_NOINLINE void unspool_folder_add(unspool_folder *folder, const unspool_frame *frame)
{
    unsigned how = frame->found_by + frame->pc_is_return_address * UNSPOOL_HOW_RETURN_ADDRESS +
                   frame->uncertain * UNSPOOL_HOW_UNCERTAIN;
    unsigned periods = matching_periods(folder, frame->pc, how);
    size_t index = folder->added % UNSPOOL_RECENT_FRAMES;

    if (folder->periods & periods) {
        folder->periods &= periods;
    } else {
        if (folder->periods)
            unspool_folder_flush(folder);
        if (folder->emitted < UNSPOOL_MAX_FRAME_ITEMS)
            folder->periods = periods;
    }
    folder->pc[index] = frame->pc;
    folder->how[index] = (uint8_t)how;
    folder->added++;
    folder->held++;
    if (!folder->periods && folder->emitted < UNSPOOL_MAX_FRAME_ITEMS)
        emit_held_frame(folder);
}
