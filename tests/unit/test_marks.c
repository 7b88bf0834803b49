/* What <unspool/vectors.h> says through CFI, and handlers that a stub jumps to. */
#include "traps.h"

#if !THUMB_BIT

#define MAIN_SP below_end(MAIN, 64)

TEST(a_frame_whose_sp_is_undefined_is_neither_stepped_nor_guessed)
{
    fde(0);
    cfi(DW_CFA_undefined, SP);
    root_fde(1);
    config.fallbacks[0] = unspool_guess_scan;
    returns_to(MAIN_SP, 1);
    walk();
    assert_trace(function(0));
    assert_ended("first-frame-error", ERR_TRAP_FRAME_INCOMPLETE);
}

TEST(a_root_whose_sp_is_undefined_too_counts_as_declared)
{
    for (int is_marked = 0; is_marked < 2; is_marked++) {
        reset_world();
        add_region((unspool_region)UNSPOOL_ROOT(function(9)));
        fde(0);
        root_fde(1);
        if (is_marked)
            cfi(DW_CFA_undefined, SP);
        returns_to(MAIN_SP, 1);
        walk();
        assert_ended(is_marked ? "complete" : "unexpected-root", ERR_OK);
    }
}

static bool has_trap_frame;

static bool find_trap_frame(void *context, unspool_regs *found)
{
    assert_ptr_equal(context, &config);
    assert_false(found->pc_is_return_address);
    unspool_regs_from_trap(found, &layout,
                           put_trap_frame(UNSPOOL_ADDRESS(arena.before), function(2), MAIN_SP));
    return has_trap_frame;
}

/* Function 1 was jumped to, so the return address that its row finds is another's. */
static void handler_entered_by_a_jump(void)
{
    word sp = below_end(IRQ, 16);

    declare_stub();
    add_region((unspool_region)UNSPOOL_TRAP_HANDLER(function(1), find_trap_frame));
    fde(0);
    fde(1);
    fde(2);
    root_fde(3);
    start_at(function(0), sp);
    returns_to(returns_to(sp, 1), 3);
    returns_to(MAIN_SP, 3);
    has_trap_frame = true;
}

TEST(a_handler_that_was_jumped_to_leads_to_the_trap_frame_that_its_hook_gives)
{
    handler_entered_by_a_jump();
    walk();
    assert_trace(function(0), call_in(1), function(2), call_in(3));
    assert_ended("complete", ERR_OK);
    assert_int_equal(frames[2].crossing, UNSPOOL_CROSSING_TRAP);

    start_at(function(1), below_end(IRQ, 0));
    walk();
    assert_trace(function(1), function(2), call_in(3));
}

TEST(a_handler_whose_hook_fails_is_no_root)
{
    handler_entered_by_a_jump();
    has_trap_frame = false;
    config.fallbacks[0] = unspool_guess_scan;
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_HOOK_FAILED);
}

TEST(the_registers_at_a_trap_come_only_from_exact_steps)
{
    handler_entered_by_a_jump();
    finish_world();
    assert_code(unspool_unwind_to_trap_(&regs, &config), ERR_OK);
    assert_int_equal(regs.value[UNSPOOL_REG_PC], function(2));
    assert_code(unspool_unwind_to_trap_(&regs, &config), ERR_NATIVE_STACK_DELTA_STOP);
    assert_int_equal(regs.value[UNSPOOL_REG_PC], function(2));

    config.fallbacks[0] = unspool_guess_scan;
    start_at(function(7), below_end(IRQ, 16));
    assert_code(unspool_unwind_to_trap_(&regs, &config), ERR_NATIVE_LOOKUP_RANGE);
    assert_int_equal(regs.value[UNSPOOL_REG_PC], function(7));
}

TEST(user_code_at_a_low_address_is_no_null_call)
{
    for (word pc = 0; pc <= 0x40; pc += 0x40) {
        start_at(pc, 0x3000);
        unspool_regs_set(&regs, MODE_REG, MODE_USER);
        walk();
        assert_ended("foreign-mode", ERR_NATIVE_NO_PID_PAGE_MAPPING);
        unspool_regs_set(&regs, MODE_REG, MODE_KERNEL);
        walk();
        assert_ended("first-frame-error", pc ? ERR_NATIVE_SMALL_PC : ERR_NATIVE_ZERO_PC);
    }
}

static unsigned stacks_found;

static bool count_and_find_main(void *context, word address, unspool_stack *stack)
{
    (void)context, (void)address;
    stacks_found++;
    *stack = stacks[MAIN];
    return true;
}

TEST(a_stack_is_asked_for_twice_at_most_to_cross_a_link_and_a_trap_frame)
{
    word link = below_end(IRQ, 16), frame = MAIN_SP - sizeof(struct trap_frame);

    declare_stub();
    fde(0);
    fde(2);
    root_fde(3);
    start_at(function(0), link - FRAME_WORDS * W);
    returns_to(link - FRAME_WORDS * W, STUB);
    poke(stacks[IRQ].link = link, frame);
    put_trap_frame(frame, function(2), MAIN_SP);
    returns_to(MAIN_SP, 3);
    config.stacks = &stacks[IRQ];
    config.stack_count = 1;
    config.port.find_stack = count_and_find_main;
    finish_world();
    stacks_found = 0;
    unspool_backtrace(&config, &regs, frames, UNSPOOL_COUNT(frames), &result);
    assert_ended("complete", ERR_OK);
    assert_in_range(stacks_found, 1, 2);
}

#endif
