/* A task that has never run has addresses that no call left, in the places of return addresses. */
#include "assembler.h"

#define ENTRY function(1)
#define EXIT function(3)

static void parked_at(word pc, int64_t words_in_use)
{
    reset_world();
    fde(0);
    root_fde(1);
    root_fde(2);
    start_at(as_saved(pc), below_end(THIRD, words_in_use));
    regs.pc_is_return_address = true;
}

static void assert_at_entry(void)
{
    walk();
    assert_trace(ENTRY);
    assert_false(frames[0].pc_is_return_address);
    assert_ended("complete", ERR_OK);
}

TEST(a_new_task_is_at_its_entry_whether_or_not_that_is_a_root)
{
    parked_at(ENTRY, 64);
    assert_at_entry();
    add_region((unspool_region)UNSPOOL_ROOT(ENTRY));
    assert_at_entry();
    images[0].execute_only = true;
    assert_at_entry();
}

TEST(an_empty_stack_tells_a_new_task_from_a_call_that_ends_the_function_before)
{
    for (int words = 0; words < 2; words++) {
        parked_at(ENTRY, words);
        after_call(ENTRY);
        assert_at_entry();
        images[0].execute_only = true;
        assert_at_entry();
    }

    parked_at(ENTRY, FRAME_WORDS);
    after_call(ENTRY);
    returns_to(below_end(THIRD, FRAME_WORDS), 2);
    add_region((unspool_region)UNSPOOL_ROOT(ENTRY));
    walk();
    assert_trace(ENTRY, call_in(2));
    assert_true(frames[0].pc_is_return_address);
}

TEST(a_task_returns_to_its_exit_function_though_the_code_before_that_ends_in_a_call)
{
    word sp = below_end(THIRD, 2 + FRAME_WORDS); /* FreeRTOS leaves two words above a task */

    fde(0);
    fde(2);
    add_region((unspool_region)UNSPOOL_ROOT(EXIT));
    start_at(function(0), sp);
    poke(sp + (FRAME_WORDS - 1) * W, as_saved(after_call(EXIT)));
    walk();
    assert_trace(function(0), EXIT);
    assert_false(frames[1].pc_is_return_address);
    assert_true(frames[1].uncertain); /* a caller with a frame of two words would look the same */
    assert_ended("recovered", ERR_OK);
}
