/* FP registers as items, for a debugger. Only a Cortex-M's are saved. */
#include "dump/emit.h"

#ifdef UNSPOOL_REG_SAVED_FLOATS_

enum {
    HALF_BANK = 16, /* the hardware stacks the lower half, and a context switch the upper */
    FLOAT_STATUS = 2 * HALF_BANK,
};

static void emit_floats(unspool_item_sink *sink, uint32_t frame, unsigned first,
                        const unspool_word *values, size_t count)
{
    sink->item.floats.frame = frame;
    sink->item.floats.first = first;
    sink->item.bytes = (const uint8_t *)values;
    sink->item.size = count * sizeof *values;
    unspool_emit(sink, UNSPOOL_ITEM_FLOATS);
}

/* The upper half is followed by FPSCR. */
static void emit_bank(unspool_item_sink *sink, uint32_t frame, const unspool_word *bank)
{
    emit_floats(sink, frame, 0, bank, HALF_BANK);
    emit_floats(sink, frame, HALF_BANK, bank + HALF_BANK, HALF_BANK + 1);
}

UNSPOOL_NOINLINE void unspool_emit_saved_floats(unspool_emitter *emitter, uint32_t frame)
{
    unspool_walk *walk = &emitter->cursor.private_;
    unspool_word bank[FLOAT_STATUS + 1], upper, lower;

    if (unspool_has(walk->regs.known, UNSPOOL_REG_CFSR) ||
        !unspool_regs_get(&walk->regs, UNSPOOL_REG_SAVED_FLOATS_, &upper))
        return;
    lower = upper + HALF_BANK * UNSPOOL_WORD_SIZE + BASIC_FRAME_SIZE;
    for (unsigned n = 0; n <= FLOAT_STATUS; n++) {
        bool is_upper = n / HALF_BANK == 1;
        unsigned index = n < HALF_BANK ? n : n - HALF_BANK;

        if (!unspool_read_word(walk, (is_upper ? upper : lower) + index * UNSPOOL_WORD_SIZE,
                               &bank[n]))
            return;
    }
    emit_bank(emitter->sink, frame, bank);
}

/* The ready entry has its own, and in the one-file build that is in this same file. */
#ifndef UNSPOOL_WITH_ENTRY
__attribute__((weak)) unspool_word unspool_read_fpu_(const unspool_regs *event, unspool_word *bank)
{
    (void)event, (void)bank;
    return 0;
}
#endif

UNSPOOL_NOINLINE unspool_word unspool_emit_fpu(unspool_item_sink *sink, const unspool_regs *event,
                                               uint32_t frame)
{
    unspool_word bank[FLOAT_STATUS + 1], owner = unspool_read_fpu_(event, bank);

    if (owner)
        emit_bank(sink, frame, bank);
    return owner;
}

#else

void unspool_emit_saved_floats(unspool_emitter *emitter, uint32_t frame)
{
    (void)emitter, (void)frame;
}

unspool_word unspool_emit_fpu(unspool_item_sink *sink, const unspool_regs *event, uint32_t frame)
{
    (void)sink, (void)event, (void)frame;
    return 0;
}

#endif
