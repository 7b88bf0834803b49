/* For architectures whose calls put the return address in a register. */
#include "traps.h"

#if HAS_LINK_REGISTER

#define START_SP below_end(MAIN, 256)

static void leaf_fde(int n)
{
    fde(n);
    cfi(DW_CFA_def_cfa_offset, 0, DW_CFA_same_value, RA);
}

/* As compilers write it: the CIE has no rule for the link register. */
static void leaf_cie(void)
{
    cie(.no_instructions = true);
    cfi(DW_CFA_def_cfa, SP, 0);
}

TEST(a_leaf_returns_through_the_live_link_register_and_uses_it_up)
{
    leaf_fde(0);
    start_at(function(0), START_SP);
    assert_code(step(), ERR_UNKNOWN_REGISTER);
    unspool_regs_set(&regs, RA, as_saved(call_in(1)));
    assert_code(step(), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), call_in(1));
    assert_int_equal(reg(UNSPOOL_REG_SP), START_SP);
    assert_false(is_known(RA));
}

TEST(an_interrupted_leaf_in_the_middle_of_a_trace_has_a_live_link_register)
{
    fde(0);
    leaf_fde(1);
    root_fde(2);
    declare_stub();
    start_at(function(0), below_end(IRQ, 64));
    put_trap_frame(returns_to(below_end(IRQ, 64), STUB), function(1), START_SP)->link_register =
        as_saved(call_in(2));
    walk();
    assert_trace(function(0), call_in(STUB), function(1), call_in(2));
    assert_ended("complete", ERR_OK);
}

TEST(a_caller_that_never_saved_its_link_register_stops_the_walk)
{
    fde(0);
    leaf_cie();
    fde(1);
    start_at(function(0), START_SP);
    unspool_regs_set(&regs, RA, as_saved(call_in(1)));
    returns_to(START_SP, 1);
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_NATIVE_LR_UNWINDING_MID_TRACE);
}

TEST(a_function_that_overwrote_its_link_register_is_not_its_own_caller)
{
    for (int same_value = 0; same_value < 2; same_value++) {
        reset_world();
        leaf_cie();
        fde(1);
        if (same_value)
            cfi(DW_CFA_same_value, RA);
        start_at(call_in(1) + 8, START_SP);
        unspool_regs_set(&regs, RA, as_saved(call_in(1)));
        walk();
        assert_trace(call_in(1) + 8);
        assert_ended("first-frame-error", ERR_NATIVE_LR_UNWINDING_MID_TRACE);
    }
}

TEST(a_recursive_function_on_its_first_instruction_is_its_own_caller)
{
    root_fde(2);
    leaf_cie();
    fde(1);
    cfi(DW_CFA_advance_loc, 4, DW_CFA_def_cfa_offset, FRAME_WORDS * W, DW_CFA_offset, RA, 1);
    start_at(function(1), START_SP);
    unspool_regs_set(&regs, RA, as_saved(call_in(1)));
    returns_to(START_SP, 2);
    walk();
    assert_trace(function(1), call_in(1), call_in(2));
}

TEST(the_link_register_stays_valid_when_the_callee_returns_through_another)
{
    leaf_fde(1);
    root_fde(2);
    cie(.return_column = SCRATCH, .no_instructions = true);
    cfi(DW_CFA_def_cfa, SP, 0);
    fde(0);
    start_at(function(0), START_SP);
    unspool_regs_set(&regs, SCRATCH, as_saved(call_in(1)));
    unspool_regs_set(&regs, RA, as_saved(call_in(2)));
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
}

TEST(a_guess_finds_the_callers_sp_when_the_return_address_is_low_in_its_frame)
{
    fde(1);
    root_fde(2);
    start_at(function(10), START_SP);
    poke(START_SP + W, as_saved(call_in(1)));
    returns_to(START_SP + 40 * W, 2);
    config.fallbacks[0] = unspool_guess_scan;
    walk();
    assert_trace(function(10), call_in(1), call_in(2));
    assert_int_equal(frames[1].sp, START_SP + 40 * W);
    assert_int_equal(frames[2].found_by, UNSPOOL_FOUND_BY_TABLE);
}

TEST(a_frame_record_gives_the_callers_sp_despite_stale_return_addresses)
{
    fde(1);
    cfi(DW_CFA_offset, FP, 2);
    root_fde(2);
    start_at(function(10), START_SP);
    unspool_regs_set(&regs, FP, fp_of(START_SP));
    poke(START_SP, fp_of(START_SP + 42 * W));
    poke(START_SP + W, as_saved(call_in(1)));
    returns_to(START_SP + 8 * W, 5);
    returns_to(START_SP + 40 * W, 2);
    config.fallbacks[0] = unspool_guess_frame_pointer;
    walk();
    assert_trace(function(10), call_in(1), call_in(2));
}

#endif
