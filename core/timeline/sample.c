/* A stack as one entry. */
#include "timeline/ring.h"
#include "walk/walk.h"

#define MAX_SAMPLED_FRAMES 64u

void unspool_timeline_sample_(const unspool_timeline *timeline, const unspool_config *config,
                              const unspool_regs *regs, uint32_t task, bool is_in_handler)
{
    unspool_cursor cursor;
    unspool_walk *walk = &cursor.private_;
    const unspool_frame *frame = &walk->frame;
    /* From `task` on, these are the entry's tails. */
    struct {
        uint32_t padding, task;
        unspool_word addresses[MAX_SAMPLED_FRAMES];
    } sample;
    unspool_word *next = sample.addresses;
    uint32_t count, guessed = 0;
    unspool_error_code code = unspool_cursor_begin(&cursor, config, regs);

    /* The timer would be due again before a search ended, and would find the same code. */
    unspool_forbid_searches(walk);
    while (!code && next != sample.addresses + MAX_SAMPLED_FRAMES) {
        if (is_in_handler && frame->crossing == UNSPOOL_CROSSING_TRAP) {
            next = sample.addresses;
            guessed = 0;
            is_in_handler = false;
        }
        *next++ = frame->pc - frame->pc_is_return_address;
        guessed += frame->uncertain;
        code = unspool_cursor_next(&cursor);
    }
    count = (uint32_t)(next - sample.addresses);
    /* A walk that has not ended is truncated. */
    code = code ? walk->result.code : UNSPOOL_ERR_STACK_LENGTH_EXCEEDED;
    sample.task = task;
    unspool_timeline_add_(
        timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_SAMPLE_, 2 + count * (UNSPOOL_WORD_BITS / 32)),
        count | guessed << 7 | (uint32_t)walk->result.verdict << 14 | (uint32_t)code << 18,
        (const char *)&sample + sizeof sample.padding);
}
