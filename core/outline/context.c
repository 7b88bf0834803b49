#include "outline/context.h"

static void put_any_register(unspool_outline *outline, unspool_word value, bool is_data)
{
    unsigned kind = UNSPOOL_WORD_DROPPED;

    if (unspool_image_at(&outline->config, value))
        kind = UNSPOOL_WORD_CODE;
    else if (unspool_is_near_declared(&outline->config, &outline->stack.range, value))
        kind = UNSPOOL_WORD_PLAIN;
    unspool_put_register(unspool_ready_writer(outline), kind, value, is_data,
                         outline->fault_address);
}

void unspool_put_context(unspool_outline *outline, const unspool_regs *regs)
{
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++) {
        if (unspool_has(regs->known, reg))
            put_any_register(outline, regs->value[reg],
                             unspool_has(UNSPOOL_ARCH_DATA_REGISTERS, reg));
        else
            unspool_put_word(&outline->writer, UNSPOOL_WORD_DROPPED, 0);
    }
}

void unspool_put_pushed_frame(unspool_outline *outline, unspool_word at, unspool_word size)
{
    if (size > 0)
        unspool_put_mark(unspool_ready_writer(outline), UNSPOOL_MARK_PIECE, at);
    for (; size > 0; size -= UNSPOOL_WORD_SIZE, at += UNSPOOL_WORD_SIZE) {
        unspool_word word = *(const unspool_any_word *)unspool_pointer(at);

        put_any_register(outline, word, unspool_arch_is_stacked_data(size));
    }
}
