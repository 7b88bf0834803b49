/* Contexts and stacks that are not the live, static ones: tasks, copies and overflows. */
#include "traps.h"

#define TASK_SP below_end(THIRD, 64)

static void task_in_function_0(word sp)
{
    fde(0);
    fde(1);
    root_fde(2);
    start_at(function(0), sp);
    returns_to(returns_to(sp, 1), 2);
}

static bool find_third_stack(void *context, word address, unspool_stack *stack)
{
    assert_ptr_equal(context, &config);
    assert_null(stack->name);
    if (address < stacks[THIRD].range.start || address >= stacks[THIRD].range.end)
        return false;
    *stack = stacks[THIRD];
    return true;
}

TEST(a_hook_finds_stacks_made_at_run_time_even_when_full)
{
    const word sps[] = {TASK_SP, below_end(THIRD, STACK_WORDS), below_end(THIRD, 8)};

    for (size_t i = 0; i < UNSPOOL_COUNT(sps); i++) {
        reset_world();
        task_in_function_0(sps[i]);
        config.stack_count = THIRD;
        walk();
        assert_ended("first-frame-error", ERR_SP_OUTSIDE_STACKS);
        config.port.find_stack = find_third_stack;
        walk();
        assert_trace(function(0), call_in(1), call_in(2));
    }
}

TEST(regs_come_from_a_trap_frame_at_any_alignment)
{
    const struct trap_frame frame = {333, 0x1234, 0x5678, MODE_KERNEL, 0xffffffff, 0};
    word value;

    declare_stub();
    unspool_regs_from_trap(&regs, &layout, memcpy((char *)undeclared + 1, &frame, sizeof frame));
    assert_true(unspool_regs_get(&regs, UNSPOOL_REG_PC, &value) && value == 0x1234);
    assert_true(unspool_regs_get(&regs, UNSPOOL_REG_SP, &value) && value == 0x5678);
    assert_true(unspool_regs_get(&regs, MODE_REG, &value) && value == MODE_KERNEL);
    assert_false(unspool_regs_get(&regs, SAVED, &value));
    assert_false(unspool_regs_get(&regs, UNSPOOL_REG_COUNT, &value));

    unspool_regs_from_trap(&regs, &layout, NULL);
    assert_int_equal(regs.known, 0);
}

TEST(a_parked_task_is_walked_from_its_saved_context)
{
    struct switch_frame {
        word saved, pc;
    };
    static const unspool_slot slots[] = {UNSPOOL_SLOT(SAVED, struct switch_frame, saved),
                                         UNSPOOL_SLOT(UNSPOOL_REG_PC, struct switch_frame, pc)};
    const unspool_trap_layout yielded = {
        .slots = slots, .slot_count = 2, .size = 2 * W, .pc_is_return_address = true};

    task_in_function_0(TASK_SP);
    /* The call to yield is function 0's last instruction. */
    poke(TASK_SP - W, as_saved(after_call(function(1))));
    poke(TASK_SP + 7 * W, 0);
    returns_to(TASK_SP, 2);
    assert_code(unspool_regs_from_task(&regs, &yielded, &config, TASK_SP - 2 * W), ERR_OK);
    walk();
    assert_trace(function(1), call_in(2));
    assert_true(frames[0].pc_is_return_address);
    assert_int_equal(frames[0].sp, TASK_SP);

    assert_code(unspool_regs_from_task(&regs, &yielded, &config, below_end(THIRD, 1)),
                ERR_NATIVE_READ_KERNELMODE_REGS);
    assert_int_equal(regs.known, 0);
}

/* The copy is in the third stack's memory. The original was here, where nothing is now. */
#define ORIGINAL_SP 0x10000000
static word unreadable;

static bool read_copy(void *context, word address, void *buffer, size_t size)
{
    (void)context;
    if (address >= function(0) && address + size <= function(FUNCTION_COUNT)) {
        memcpy(buffer, pointer(address), size);
        return true;
    }
    assert_in_range(address, stacks[MAIN].range.start, stacks[MAIN].range.end - size);
    memcpy(buffer, pointer(address - ORIGINAL_SP + TASK_SP), size);
    return address != unreadable;
}

static void copied_stack(int64_t words)
{
    task_in_function_0(TASK_SP);
    start_at(function(0), ORIGINAL_SP);
    stacks[MAIN].range = (unspool_range){ORIGINAL_SP, (word)(ORIGINAL_SP + words * W)};
    stacks[MAIN].partial = true;
    config.port.read = read_copy;
    unreadable = 0;
}

TEST(a_copied_stack_is_walked_through_the_ports_read)
{
    copied_stack(8);
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
    assert_ended("complete", ERR_OK);
}

TEST(the_end_of_a_partial_copy_is_a_truncation)
{
    copied_stack(7);
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("truncated", ERR_STACK_COPY_ENDED);
}

TEST(a_read_that_the_port_refuses_is_an_error)
{
    copied_stack(8);
    stacks[MAIN].partial = false;
    unreadable = ORIGINAL_SP + 7 * W;
    walk();
    assert_ended("cfi-error", ERR_NATIVE_PC_READ);

    stacks[MAIN].link = unreadable = ORIGINAL_SP + 4 * W;
    walk();
    assert_ended("cfi-error", ERR_NATIVE_CHASE_IRQ_STACK_LINK);
}

TEST(an_sp_in_the_guard_is_reported_as_an_overflow_and_walked)
{
    task_in_function_0(TASK_SP);
    stacks[THIRD].range.start = TASK_SP + 2 * W;
    report();
    assert_output_has(
        text("*** stack overflow: stack \"third\" is short by at least %d bytes\n", (int)(2 * W)));
    assert_output_has("end: complete (ERR_OK)");
}

TEST(frames_below_an_overflowed_stack_are_not_read_but_the_scan_resumes_above_them)
{
    task_in_function_0(TASK_SP);
    stacks[THIRD].range.start = TASK_SP + 6 * W;
    walk();
    assert_ended("first-frame-error", ERR_STACK_OVERFLOW);

    config.fallbacks[0] = unspool_guess_scan;
    walk();
    assert_trace(function(0), call_in(2));
    assert_ended("recovered", ERR_STACK_OVERFLOW);
}

TEST(an_overflow_into_the_next_stack_names_the_one_that_overflowed)
{
    task_in_function_0(TASK_SP);
    stacks[IRQ].range = (unspool_range){stacks[THIRD].range.start, TASK_SP + 6 * W};
    stacks[THIRD].range.start = TASK_SP + 6 * W;
    report();
    assert_output_has(
        text("--- stack overflow, from stack \"third\"\n"
             "*** stack overflow: stack \"third\" is short by at least %d bytes\n#2  %s",
             (int)(6 * W), shown(call_in(2))));
}

TEST(an_sp_far_from_every_stack_is_not_called_an_overflow)
{
    task_in_function_0(TASK_SP);
    start_at(function(0), 0x2000);
    report();
    assert_null(strstr(output, "overflow"));
    assert_output_has("end: first-frame-error (ERR_SP_OUTSIDE_STACKS)");
}

TEST(the_top_word_of_a_run_time_stack_is_readable_just_below_a_declared_stack)
{
    static const unspool_slot pc = {UNSPOOL_REG_PC, 0, W};
    const unspool_trap_layout context = {.slots = &pc, .slot_count = 1, .size = W};

    stacks[IRQ].range = (unspool_range){below_end(THIRD, 0), below_end(THIRD, -8)};
    config.stack_count = THIRD;
    config.port.find_stack = find_third_stack;
    assert_code(unspool_regs_from_task(&regs, &context, &config, below_end(THIRD, 1)), ERR_OK);
}
