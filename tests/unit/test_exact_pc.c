/* A row of .eh_frame is held against the code at an exact PC. In each test the true caller is
 * function 1, and the place where a wrong row would look holds a return into function 2. */
#include "assembler.h"

#if HAS_LINK_REGISTER
#include "code.h"

#define START_SP below_end(MAIN, 256)
#define FRAME (FRAME_WORDS * W)
#define START (function(0) + 64)
#define TO(n) ((int32_t)(function(n) - START)) /* the distance to function n */
#define TRUE_CALLER (function(1) + 4)

#define code_at(address, ...)                                                                      \
    memcpy(pointer(address), (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))
#define code(...) code_at(START, __VA_ARGS__)

static void frameless_fde(int n)
{
    fde(n);
    cfi(DW_CFA_def_cfa_offset, 0, DW_CFA_same_value, RA);
}

/* The caller has called function 0. `left` bytes of its frame are there, and the return address is
 * in the top word if that is the whole frame. Otherwise it is in the link register. */
static void stop_with(word left)
{
    start_at(START, START_SP);
    code_at(function(1), CALL(-FUNCTION_SIZE));
    returns_to(START_SP, 2);
    if (left >= FRAME)
        poke(START_SP + left - W, as_saved(TRUE_CALLER));
    unspool_regs_set(&regs, RA, as_saved(left >= FRAME ? call_in(3) : TRUE_CALLER));
}

static void assert_caller(word left, unspool_found_by found_by)
{
    const unspool_frame *frame = unspool_cursor_frame(&cursor);

    assert_code(step(), ERR_OK);
    assert_int_equal(frame->pc, TRUE_CALLER);
    assert_int_equal(frame->sp, START_SP + left);
    assert_int_equal(frame->found_by, found_by);
    assert_int_equal(frame->uncertain, found_by != UNSPOOL_FOUND_BY_TABLE);
}

#define assert_exact(left) assert_caller(left, UNSPOOL_FOUND_BY_TABLE)
#define assert_guessed(left) assert_caller(left, UNSPOOL_FOUND_BY_DOUBTFUL_ROW)

static void assert_doubted(void)
{
    assert_code(step(), ERR_OK);
    assert_int_equal(unspool_cursor_frame(&cursor)->found_by, UNSPOOL_FOUND_BY_DOUBTFUL_ROW);
}

TEST(what_is_popped_before_the_return_is_the_frame)
{
    fde(0);
    stop_with(FRAME);
    code(NOP, POP(FRAME / 2), POP(FRAME / 2), RETURN);
    assert_exact(FRAME);

    stop_with(0);
    code(NOP, RETURN);
    assert_exact(0);
}

TEST(a_row_that_goes_by_a_frame_pointer_which_is_restored_is_mended)
{
    fde(0);
    cfi(DW_CFA_def_cfa_register, FP);
    stop_with(0);
    unspool_regs_set(&regs, FP, START_SP);
    code(RETURN);
    assert_exact(0);

    stop_with(FRAME);
    unspool_regs_set(&regs, FP, START_SP);
    code(SP_FROM_FP, RETURN);
    assert_exact(FRAME);
}

TEST(a_leaf_that_goes_by_its_frame_pointer_is_exact)
{
    frameless_fde(0);
    cfi(DW_CFA_def_cfa_register, FP);
    stop_with(FRAME);
    unspool_regs_set(&regs, FP, START_SP + FRAME);
    unspool_regs_set(&regs, RA, as_saved(TRUE_CALLER));
    poke(START_SP + FRAME - W, call_in(2));
    code(POP(FRAME), RETURN);
    assert_exact(FRAME);
}

TEST(a_leaf_that_is_declared_never_to_return_may_be_called_at_a_functions_end)
{
    fde(0);
    frameless_fde(1);
    frameless_fde(4);
    stop_with(FRAME);
    code_at(function(1) - 4, CALL((int32_t)(function(4) - function(1)) + 4), RETURN);
    code_at(function(4), NOP, RETURN);
    poke(START_SP + FRAME - W, as_saved(call_in(3)));
    unspool_regs_set(&regs, UNSPOOL_REG_PC, function(4));
    unspool_regs_set(&regs, RA, as_saved(function(1)));
    walk();
    assert_trace(function(4), function(1), call_in(3));
    assert_false(frames[2].uncertain);
}

TEST(an_expression_that_outlasts_its_frame_is_mended)
{
    fde(0);
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_breg0 + SP, FRAME);
    stop_with(FRAME);
    code(TRAP);
    assert_exact(FRAME);

    stop_with(0);
    code(RETURN);
    assert_exact(0);
}

TEST(a_tail_call_is_followed_into_any_kind_of_function)
{
    fde(0);
    frameless_fde(4); /* whose CFI waits for the end of the prologue */
    fde(5);
    for (int n = 4; n <= 7; n++)
        code_at(function(n), PUSH(FRAME), NOP, CALL(64));
    code_at(function(7), BRANCH(8), TRAP, RETURN);
    for (int n = 4; n <= 7; n++) {
        stop_with(0);
        code(JUMP(TO(n)));
        assert_exact(0);

        unspool_regs_set(&regs, SCRATCH, as_saved(function(n)));
        code(JUMP_TO_SCRATCH);
        assert_exact(0);
    }
    stop_with(FRAME);
    code(POP(FRAME), JUMP_TO_SCRATCH);
    assert_exact(FRAME);
}

TEST(the_way_out_of_a_loop_is_found)
{
    fde(0);
    stop_with(0);
    code(BRANCH(8), RETURN, NOP, BRANCH(-4), JUMP(-16));
    assert_exact(0);
}

TEST(a_row_that_waits_for_the_last_push_is_mended)
{
    fde(0);
    cfi(DW_CFA_advance_loc1, 68, DW_CFA_def_cfa_offset, 3 * FRAME);
    stop_with(2 * FRAME);
    code(PUSH(FRAME), NOP, CALL(64));
    assert_exact(2 * FRAME);
}

TEST(a_frame_that_the_row_knows_nothing_of_gives_a_guess)
{
    frameless_fde(0);
    root_fde(1);
    stop_with(FRAME);
    code(POP(FRAME), RETURN);
    assert_guessed(FRAME);
    assert_ended("recovered", ERR_DOUBTFUL_ROW);
    assert_int_equal(result.address, START);
    report();
    assert_output_has(text("#1  %s  (guess: doubtful row)\n", shown(TRUE_CALLER)));
}

TEST(amid_a_prologue_that_is_described_only_at_its_end_the_caller_is_a_guess)
{
    frameless_fde(0);
    cfi(DW_CFA_advance_loc1, 72, DW_CFA_def_cfa, FP, FRAME, DW_CFA_offset_extended, RA, 1);
    stop_with(0);
    code(SP_FROM_FP, NOP, CALL(64));
    assert_doubted();
    code(PUSH(FRAME), NOP, CALL(64));
    assert_doubted();
    code(NOP, NOP, CALL(64));
    assert_doubted();
    code(CALL(64));
    assert_doubted();
}

TEST(where_the_code_shows_nothing_the_link_register_decides)
{
    static const uint32_t endings[] = {JUMP(0), TRAP, JUMP_TO_SCRATCH};

    fde(0);
    for (size_t i = 0; i < UNSPOOL_COUNT(endings); i++) {
        const word links[] = {TRUE_CALLER, call_in(0), call_in(3), function(3), 0};

        code(NOP, endings[i]);
        for (size_t n = 0; n < UNSPOOL_COUNT(links); n++) {
            stop_with(FRAME);
            unspool_regs_set(&regs, RA, as_saved(links[n]));
            assert_exact(FRAME);
        }
        stop_with(0);
        assert_guessed(0);

        /* After an indirect call, only a link into the function itself shows that it has a frame.
         */
        stop_with(FRAME);
        after_call(TRUE_CALLER);
        assert_guessed(FRAME);
        unspool_regs_set(&regs, RA, as_saved(call_in(0)));
        assert_exact(FRAME);
    }
}

TEST(in_a_recursion_the_link_register_does_not_show_whose_frame_it_is)
{
    fde(0);
    stop_with(0);
    code(JUMP(0), CALL(-68));
    poke(START_SP + FRAME - W, as_saved(START + 8));
    unspool_regs_set(&regs, RA, as_saved(START + 8));
    assert_doubted();
}

TEST(code_that_cannot_be_read_is_judged_by_the_link_register_too)
{
    fde(0);
    images[0].execute_only = true;
    stop_with(0);
    assert_doubted();
    stop_with(FRAME);
    unspool_regs_set(&regs, RA, as_saved(call_in(0)));
    assert_exact(FRAME);
}

TEST(pops_that_lead_nowhere_confirm_only_a_whole_frame)
{
    fde(0);
    stop_with(FRAME);
    code(POP(FRAME), TRAP);
    assert_exact(FRAME);
    code(POP(FRAME / 2), TRAP);
    assert_doubted();
}

#ifdef LINK_FROM_SCRATCH
TEST(a_return_address_that_was_popped_into_another_register_is_taken_from_there)
{
    fde(0);
    stop_with(0);
    unspool_regs_set(&regs, SCRATCH, as_saved(TRUE_CALLER));
    unspool_regs_set(&regs, RA, as_saved(call_in(2)));
    code(LINK_FROM_SCRATCH, RETURN);
    assert_exact(0);
#if THUMB_BIT
    reset_assembler();
    fde(0);
    cfi(DW_CFA_offset_extended, RA, 3);
    code_at(START - 4, 0xbc04bf00, 0x4710b002); /* nop; pop {r2}; add sp, #8; bx r2 */
    assert_exact(8);
#endif
}
#endif

#if THUMB_BIT
TEST(in_an_it_block_the_pop_ahead_may_be_about_to_be_skipped)
{
    fde(0);
    stop_with(FRAME);
    unspool_regs_set(&regs, UNSPOOL_REG_XPSR, MODE_KERNEL | 1u << 11);
    code(POP(FRAME / 2), RETURN);
    assert_guessed(FRAME);
}
#endif

#ifdef TRAP_RETURN
TEST(a_function_that_returns_from_a_trap_has_no_caller_in_its_link_register)
{
    frameless_fde(0);
    stop_with(0);
    code(PUSH(FRAME), NOP, POP(FRAME), TRAP_RETURN);
    assert_code(step(), ERR_NATIVE_STACK_DELTA_INVALID);
}
#endif

#if ELF_MACHINE == 183
TEST(a_register_that_has_yet_to_be_stored_is_not_read_from_its_slot)
{
    const uint32_t store_record = 0xa9017bfd; /* stp x29, x30, [sp, #16] */

    fde(0);
    cfi(DW_CFA_offset_extended, FP, 2);
    stop_with(0);
    unspool_regs_set(&regs, FP, 77);
    code(CALL(64), LINK_FROM_SCRATCH, store_record, CALL(64));
    assert_exact(FRAME);
    assert_int_equal(reg(FP), 77);
}
#endif

#ifdef HELPER_CALL
#define T0 5

TEST(an_outlined_helper_returns_through_t0_and_may_pop_its_callers_frame)
{
    fde(0);
    frameless_fde(4);
    code(HELPER_CALL(TO(4)), RETURN);
    code_at(function(4), POP(FRAME), HELPER_RETURN);
    stop_with(FRAME);
    assert_exact(FRAME);

    for (word offset = 0; offset <= 4; offset += 4) {
        stop_with(offset ? 0 : FRAME);
        unspool_regs_set(&regs, UNSPOOL_REG_PC, function(4) + offset);
        unspool_regs_set(&regs, T0, START + 4);
        walk();
        assert_trace(function(4) + offset, START + 4, TRUE_CALLER);
        assert_false(frames[2].uncertain);
        assert_int_equal(frames[2].sp, START_SP + (offset ? 0 : FRAME));
    }
}

TEST(a_leaf_that_cannot_be_read_may_be_a_helper_if_t0_points_at_code)
{
    frameless_fde(0);
    images[0].execute_only = true;
    stop_with(0);
    unspool_regs_set(&regs, T0, 7);
    assert_exact(0);
    unspool_regs_set(&regs, T0, call_in(2));
    assert_guessed(0);
}

TEST(a_function_that_saves_temporaries_is_an_interrupts_handler_unless_it_returns)
{
    frameless_fde(0);
    cfi(DW_CFA_advance_loc1, 68, DW_CFA_def_cfa_offset, FRAME, DW_CFA_offset_extended, RA, 1,
        DW_CFA_offset_extended, T0, 2);
    stop_with(0);
    code(PUSH(FRAME), CALL(64), CALL(64));
    assert_code(step(), ERR_NATIVE_STACK_DELTA_INVALID);

    stop_with(FRAME);
    unspool_regs_set(&regs, UNSPOOL_REG_PC, START + 8);
    regs.pc_is_return_address = true;
    assert_code(step(), ERR_NATIVE_STACK_DELTA_INVALID);
    code_at(START + 8, POP(FRAME), RETURN);
    assert_exact(FRAME);
}
#endif
#endif
