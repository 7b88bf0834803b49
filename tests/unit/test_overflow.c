/* An SP that is on no known stack: an overflow only on evidence. */
#include "assembler.h"

#define SIZE (256 * W)
#define START below_end(THIRD, 256)

/* Like the manual's, it knows nothing of guards. */
static bool find_task_stack(void *context, word address, unspool_stack *stack)
{
    (void)context;
    *stack = stacks[THIRD];
    return address >= stack->range.start && address < stack->range.end;
}

/* Function 0 is stopped `depth` bytes below a small stack, whose deepest call left its return
 * address `spare` bytes above the start. */
static void stopped_below(word depth, word spare, bool is_by_hook)
{
    reset_world();
    fde(0);
    fde(1);
    root_fde(2);
    stacks[THIRD].range.start = START;
    if (is_by_hook) {
        config.stack_count = THIRD;
        config.port.find_stack = find_task_stack;
    }
    config.fallbacks[0] = unspool_guess_scan;
    poke(START + spare, as_saved(call_in(2)));
    start_at(function(0), START - depth);
}

static void assert_unknown_stack(void)
{
    walk();
    assert_trace(function(0));
    assert_ended("first-frame-error", ERR_SP_OUTSIDE_STACKS);
    report();
    assert_null(strstr(output, "overflow"));
    assert_code(unspool_cursor_begin(&cursor, &config, &regs), ERR_OK);
    assert_null(unspool_cursor_stack(&cursor));
}

TEST(a_stack_with_room_to_spare_is_not_blamed_for_an_sp_below_it)
{
    for (int is_by_hook = 0; is_by_hook < 2; is_by_hook++) {
        for (word depth = FRAME_WORDS * W; depth <= SIZE; depth += W) {
            stopped_below(depth, SIZE / 4, is_by_hook);
            assert_unknown_stack();
        }
    }
}

TEST(a_full_stack_is_named_at_every_depth_up_to_its_own_size)
{
    for (int is_by_hook = 0; is_by_hook < 2; is_by_hook++) {
        for (word depth = W; depth <= SIZE; depth += W) {
            stopped_below(depth, SIZE / 4 - W, is_by_hook);
            report();
            assert_output_has("*** stack overflow: stack \"third\" is short by at least ");
            assert_output_has(text("%s  (guess: stack scan)", shown(call_in(2))));
        }
        stopped_below(SIZE + W, 0, is_by_hook);
        assert_unknown_stack();
    }
}

TEST(a_large_stack_is_full_only_near_its_start)
{
    stopped_below(0, 0, false);
    start_at(function(0), stacks[MAIN].range.start - 8 * W);
    poke(stacks[MAIN].range.start + 128 * W, as_saved(call_in(2)));
    assert_unknown_stack();
    poke(stacks[MAIN].range.start + 127 * W, as_saved(call_in(2)));
    report();
    assert_output_has("*** stack overflow: stack \"main\"");
}

TEST(the_top_of_an_unknown_stack_is_not_the_bottom_of_the_next)
{
    stopped_below(0, SIZE / 2, false);
    regs.value[UNSPOOL_REG_PC] = function(10); /* which has no row, so the scan is tried */
    walk();
    assert_trace(function(10));
}

TEST(a_large_frame_that_reaches_below_its_stack_is_shown_by_the_walk)
{
    stopped_below(8 * W, SIZE / 2, true);
    fde(3);
    cfi(DW_CFA_def_cfa_offset, 8 * W + SIZE / 2 + W);
    regs.value[UNSPOOL_REG_PC] = function(3);
    report();
    assert_output_has(text("#0  %s\n--- stack overflow, from stack \"third\"\n"
                           "*** stack overflow: stack \"third\" is short by at least %d bytes\n"
                           "#1  %s\nend: complete",
                           shown(function(3)), (int)(8 * W), shown(call_in(2))));

    /* One that just fills it is no overflow. */
    stopped_below(0, SIZE / 2, true);
    fde(4);
    cfi(DW_CFA_def_cfa_offset, SIZE / 2 + W);
    start_at(function(4), START);
    report();
    assert_output_has("end: complete");
    assert_null(strstr(output, "overflow"));
}

TEST(an_unknown_stack_is_walked_as_far_as_it_is_readable)
{
    const word sp = START - 16 * W;
    const unspool_range readable = {sp, sp + FRAME_WORDS * W};

    stopped_below(16 * W, SIZE / 2, false);
    config.readable = &readable;
    config.readable_count = 1;
    returns_to(sp, 1);
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_SP_OUTSIDE_STACKS);
    assert_int_equal(frames[1].crossing, UNSPOOL_CROSSING_NONE);
}

static bool find_stack_or_guard(void *context, word address, unspool_stack *stack)
{
    return find_task_stack(context, address, stack) || START - address <= 32 * W;
}

TEST(a_hook_that_knows_the_guard_is_believed)
{
    stopped_below(16 * W, SIZE / 2, true);
    config.port.find_stack = find_stack_or_guard;
    report();
    assert_output_has("*** stack overflow: stack \"third\"");
}
