/* From one stack to another: trap layouts, link words and signal frames. */
#include "traps.h"

#define MAIN_SP below_end(MAIN, 64)
#define STUB_SP below_end(IRQ, 16)

/* Function 0 runs on the IRQ stack, called by `caller` at STUB_SP. Function 2 is on the main stack
 * at MAIN_SP, called by the root, function 3. Function 1, just before it, is a decoy. */
static void handler_called_by(int caller)
{
    fde(0);
    root_fde(1);
    fde(2);
    root_fde(3);
    start_at(function(0), STUB_SP - FRAME_WORDS * W);
    returns_to(STUB_SP - FRAME_WORDS * W, caller);
    returns_to(MAIN_SP, 3);
}

static void handler_under_stub(void)
{
    handler_called_by(STUB);
    declare_stub();
}

static void assert_crossed(unspool_found_by found_by)
{
    walk();
    assert_trace(function(0), call_in(STUB), function(2), call_in(3));
    assert_ended("complete", ERR_OK);
    assert_int_equal(frames[2].found_by, found_by);
    assert_int_equal(frames[2].crossing, UNSPOOL_CROSSING_TRAP);
    assert_int_equal(frames[2].sp, MAIN_SP);
    assert_false(frames[2].pc_is_return_address);
}

TEST(a_layout_crosses_a_stub_without_cfi)
{
    handler_under_stub();
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    assert_crossed(UNSPOOL_FOUND_BY_TRAP_FRAME);
}

TEST(a_layout_may_find_its_frame_through_a_register_and_an_offset)
{
    handler_under_stub();
    layout.frame_register = SAVED;
    layout.frame_offset = -2 * W;
    unspool_regs_set(&regs, SAVED, MAIN_SP - 6 * W);
    put_trap_frame(MAIN_SP - 8 * W, function(2), MAIN_SP);
    assert_crossed(UNSPOOL_FOUND_BY_TRAP_FRAME);
}

TEST(a_crossing_gives_the_saved_registers_and_keeps_those_that_the_handler_preserved)
{
    handler_under_stub();
    layout.frame_register = SAVED;
    unspool_regs_set(&regs, SAVED, STUB_SP);
    unspool_regs_set(&regs, SAVED_TOO, 222);
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    assert_code(step(), ERR_OK);
    assert_code(unspool_cursor_next(&cursor), ERR_OK);
    assert_int_equal(reg(SCRATCH), 333);
    assert_int_equal(reg(MODE_REG), MODE_KERNEL);
    assert_int_equal(reg(SAVED_TOO), 222);
    assert_false(is_known(SAVED));
}

TEST(an_unreadable_trap_frame_is_an_error)
{
    handler_under_stub();
    layout.frame_offset = 15 * W;
    walk();
    assert_trace(function(0), call_in(STUB));
    assert_ended("cfi-error", ERR_NATIVE_READ_KERNELMODE_REGS);
    layout.frame_register = SAVED;
    walk();
    assert_ended("cfi-error", ERR_UNKNOWN_REGISTER);
}

TEST(a_link_word_leads_to_the_trap_frame)
{
    handler_under_stub();
    stacks[IRQ].link = STUB_SP;
    poke(STUB_SP, MAIN_SP - 8 * W);
    put_trap_frame(MAIN_SP - 8 * W, function(2), MAIN_SP);
    assert_crossed(UNSPOOL_FOUND_BY_TRAP_FRAME);
}

TEST(a_link_word_may_be_outside_its_stack)
{
    handler_under_stub();
    stacks[IRQ].link = UNSPOOL_ADDRESS(undeclared);
    stacks[IRQ].entry_sp = STUB_SP;
    undeclared[0] = MAIN_SP - 8 * W;
    put_trap_frame(MAIN_SP - 8 * W, function(2), MAIN_SP);
    assert_crossed(UNSPOOL_FOUND_BY_TRAP_FRAME);
}

TEST(a_stub_may_push_a_link_at_every_entry)
{
    handler_under_stub();
    layout.frame_is_linked = true;
    layout.frame_offset = W;
    poke(STUB_SP + W, MAIN_SP - 8 * W);
    put_trap_frame(MAIN_SP - 8 * W, function(2), MAIN_SP);
    assert_crossed(UNSPOOL_FOUND_BY_TRAP_FRAME);

    layout.frame_offset = 16 * W;
    walk();
    assert_ended("cfi-error", ERR_NATIVE_CHASE_IRQ_STACK_LINK);
}

TEST(a_link_word_resumes_the_cfi_of_the_code_that_switched)
{
    handler_called_by(2);
    stacks[IRQ].link = STUB_SP;
    poke(STUB_SP, MAIN_SP);
    walk();
    assert_trace(function(0), call_in(2), call_in(3));
    assert_ended("complete", ERR_OK);
    assert_int_equal(frames[2].crossing, UNSPOOL_CROSSING_SWITCH);
}

TEST(a_link_that_leads_to_no_stack_is_an_error)
{
    handler_called_by(2);
    stacks[IRQ].link = STUB_SP;
    poke(STUB_SP, 0x2000);
    assert_code(step(), ERR_OK);
    assert_code(unspool_cursor_next(&cursor), ERR_NATIVE_CHASE_IRQ_STACK_LINK);
    assert_int_equal(unspool_cursor_result(&cursor)->address, 0x2000);
    assert_int_equal(reg(UNSPOOL_REG_SP), STUB_SP);
}

static void signal_frame_stub(void)
{
    handler_called_by(STUB);
    cie(.augmentation = "zRS", .no_instructions = true);
    fde(STUB);
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_breg0 + SP, offsetof(struct trap_frame, sp), DW_OP_deref);
    cfi(DW_CFA_expression, RA);
    expression(DW_OP_breg0 + SP, offsetof(struct trap_frame, pc));
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
}

TEST(signal_frame_cfi_crosses_by_expression)
{
    signal_frame_stub();
    assert_crossed(UNSPOOL_FOUND_BY_SIGNAL_FRAME);
}

#ifdef MODE_USER
TEST(a_signal_frame_knows_the_mode_only_if_its_cfi_gives_it)
{
    for (int given = 0; given < 2; given++) {
        reset_world();
        signal_frame_stub();
        unspool_regs_set(&regs, MODE_REG, MODE_KERNEL);
        if (given) {
            cfi(DW_CFA_val_expression, MODE_COLUMN);
            expression(DW_OP_constu, MODE_USER);
        }
        assert_code(step(), ERR_OK);
        assert_true(is_known(MODE_REG));
        assert_code(unspool_cursor_next(&cursor), ERR_OK);
        assert_int_equal(is_known(MODE_REG), given);
    }
}
#endif

TEST(an_interrupted_stub_is_crossed_only_where_its_frame_is_settled)
{
    handler_under_stub();
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    start_at(function(STUB) + 8, STUB_SP);
    walk();
    assert_ended("first-frame-error", ERR_TRAP_FRAME_INCOMPLETE);

    layout.settled = (unspool_range){function(STUB) + 8, function(STUB) + 16};
    walk();
    assert_trace(function(STUB) + 8, function(2), call_in(3));
}

/* Each level is a handler (function 0) under the stub, interrupted by the level before. */
static void nested_interrupts(int levels)
{
    const word level_size = 16 * W;

    handler_under_stub();
    for (word i = 0; i < (word)levels; i++) {
        word stub_sp = STUB_SP - i * level_size;

        returns_to(stub_sp - FRAME_WORDS * W, STUB);
        if (i == 0)
            put_trap_frame(stub_sp, function(2), MAIN_SP);
        else
            put_trap_frame(stub_sp, function(0), stub_sp + level_size - FRAME_WORDS * W);
        start_at(function(0), stub_sp - FRAME_WORDS * W);
    }
}

TEST(interrupts_nest_to_the_configured_depth)
{
    nested_interrupts(200);
    config.max_crossings = 200;
    report();
    assert_output_has(text("#401 %s\nend: complete", shown(call_in(3))));
    config.max_crossings = 5;
    walk();
    assert_int_equal(result.frame_count, 12);
    assert_ended("truncated", ERR_TOO_MANY_CROSSINGS);
}

#ifdef MODE_USER
TEST(interrupt_kernel_and_user_stacks_in_one_chain_give_each_frame_once)
{
    const word user_sp = below_end(THIRD, 32);

    handler_under_stub();
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    put_trap_frame(returns_to(MAIN_SP, STUB), function(0) + 8, user_sp)->mode = MODE_USER;
    returns_to(user_sp, 3);
    walk();
    assert_trace(function(0), call_in(STUB), function(2), call_in(STUB), function(0) + 8,
                 call_in(3));
    assert_ended("complete", ERR_OK);
}
#endif

TEST(the_walk_may_return_to_a_stack_only_higher_up)
{
    word frame;

    handler_under_stub();
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    frame = returns_to(MAIN_SP, STUB);

    put_trap_frame(frame, function(3), STUB_SP + 8 * W);
    walk();
    assert_ended("complete", ERR_OK);

    put_trap_frame(frame, function(0), STUB_SP - FRAME_WORDS * W);
    walk();
    assert_trace(function(0), call_in(STUB), function(2), call_in(STUB));
    assert_ended("cfi-error", ERR_NO_PROGRESS);
}

#ifdef MODE_USER
TEST(user_code_with_no_image_is_foreign)
{
    handler_under_stub();
    put_trap_frame(STUB_SP, 0x8000, 0x7000)->mode = MODE_USER;
    walk();
    assert_trace(function(0), call_in(STUB), 0x8000);
    assert_ended("foreign-mode", ERR_NATIVE_NO_PID_PAGE_MAPPING);
    assert_int_equal(result.address, 0x8000);
    assert_int_equal(result.foreign_sp, 0x7000);
}

TEST(user_code_in_a_privileged_image_is_not_walked)
{
    handler_under_stub();
    images[0].privileged = true;
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    assert_crossed(UNSPOOL_FOUND_BY_TRAP_FRAME);

    put_trap_frame(STUB_SP, function(2), MAIN_SP)->mode = MODE_USER;
    report();
    assert_output_has(text("--- unprivileged code, not walked: pc %s, sp %s\n"
                           "end: foreign-mode (ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS)",
                           shown(function(2)), shown(MAIN_SP)));
}
#endif

TEST(the_report_names_each_crossing_and_its_stack)
{
    handler_under_stub();
    put_trap_frame(STUB_SP, function(2), MAIN_SP);
    report();
    assert_output_has(text("\n--- interrupt, from stack \"main\"\n#2  %s", shown(function(2))));
    layout.name = "system call";
    put_trap_frame(STUB_SP, function(2), 0x2000);
    report();
    assert_output_has("\n--- system call, from no known stack\n#2");
}

TEST(ordinary_cfi_does_not_step_an_interrupted_stub_but_signal_frame_cfi_does)
{
    for (int is_signal = 0; is_signal < 2; is_signal++) {
        reset_world();
        handler_under_stub();
        cie(.augmentation = is_signal ? "zRS" : "zR");
        fde(STUB);
        start_at(function(STUB), STUB_SP);
        returns_to(STUB_SP, 3);
        assert_code(step(), is_signal ? ERR_OK : ERR_TRAP_FRAME_INCOMPLETE);
    }
}

TEST(code_that_is_interrupted_as_it_switches_stacks_is_not_stepped_or_guessed)
{
    handler_called_by(2);
    stacks[IRQ].link = STUB_SP;
    config.fallbacks[0] = unspool_guess_scan;
    returns_to(STUB_SP, 3); /* what its row would find there */
    start_at(function(2) + 8, STUB_SP);
    walk();
    assert_ended("first-frame-error", ERR_TRAP_FRAME_INCOMPLETE);
}
