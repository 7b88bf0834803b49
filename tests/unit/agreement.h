/* Ways to walk that must give the same: the array and the cursor, and the step's two cases. */
#ifndef AGREEMENT_H
#define AGREEMENT_H

#include <string.h>
#include <unspool/unspool.h>

static inline bool is_same_frame(const unspool_frame *a, const unspool_frame *b)
{
    return a->pc == b->pc && a->sp == b->sp && a->found_by == b->found_by &&
           a->crossing == b->crossing && a->pc_is_return_address == b->pc_is_return_address &&
           a->uncertain == b->uncertain;
}

static inline bool agrees_with_cursor(const unspool_config *walked, const unspool_regs *from,
                                      const unspool_frame *found, size_t capacity,
                                      const unspool_result *ended)
{
    unspool_cursor own;
    unspool_error_code code = unspool_cursor_begin(&own, walked, from);
    const unspool_result *expected = unspool_cursor_result(&own);

    for (size_t i = 0; !code; i++, code = unspool_cursor_next(&own)) {
        if (i == capacity)
            return ended->code == UNSPOOL_ERR_STACK_LENGTH_EXCEEDED &&
                   ended->address == found[i - 1].pc;
        if (i == ended->frame_count || !is_same_frame(&found[i], unspool_cursor_frame(&own)))
            return false;
    }
    return ended->frame_count == expected->frame_count && ended->code == expected->code &&
           ended->verdict == expected->verdict && ended->address == expected->address;
}

static inline bool are_same_regs(const unspool_regs *a, const unspool_regs *b)
{
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++) {
        unspool_word in_a = 0, in_b = 0;

        if (unspool_regs_get(a, reg, &in_a) != unspool_regs_get(b, reg, &in_b) || in_a != in_b)
            return false;
    }
    return a->pc_is_return_address == b->pc_is_return_address;
}

static inline bool is_same_result(const unspool_result *a, const unspool_result *b)
{
    return a->frame_count == b->frame_count && a->code == b->code && a->verdict == b->verdict &&
           a->first_error == b->first_error && a->address == b->address;
}

static inline bool read_plainly(void *context, unspool_word address, void *buffer, size_t size)
{
    (void)context;
    memcpy(buffer, (const void *)(uintptr_t)address, size);
    return true;
}

/* With a `read` hook, no frame is stepped over as an ordinary call: each goes by its rules. */
static inline bool agrees_with_general_step(const unspool_config *walked, const unspool_regs *from)
{
    unspool_config hooked = *walked;
    unspool_cursor own, general;
    unspool_error_code code;

    if (walked->port.read)
        return true;
    hooked.port.read = read_plainly;
    code = unspool_cursor_begin(&own, walked, from);
    if (code != unspool_cursor_begin(&general, &hooked, from))
        return false;
    while (!code) {
        code = unspool_cursor_next(&own);
        if (code != unspool_cursor_next(&general) ||
            !is_same_frame(unspool_cursor_frame(&own), unspool_cursor_frame(&general)) ||
            !are_same_regs(unspool_cursor_regs(&own), unspool_cursor_regs(&general)))
            return false;
    }
    return is_same_result(unspool_cursor_result(&own), unspool_cursor_result(&general));
}

#endif
