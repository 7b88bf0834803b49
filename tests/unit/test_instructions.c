/* Call frame instructions. Expected values follow DWARF 5, 6.4.2. */
#include "assembler.h"

#define START_SP below_end(MAIN, 256)
#define CFA (START_SP + FRAME_WORDS * W)

/* Steps from `offset` in function 0. Every stack word is a return address that names its slot. */
static word marker(word address)
{
    return as_saved(after_call(function(8) + CALL_SPACING * ((address - START_SP + 64 * W) / W)));
}

static ErrorCode step_at(word offset)
{
    for (int64_t i = -32; i < 200; i++)
        poke(START_SP + (word)(i * W), marker(START_SP + (word)(i * W)));
    start_at(function(0) + offset, START_SP);
    unspool_regs_set(&regs, SAVED, 111);
    unspool_regs_set(&regs, SAVED_TOO, 222);
    unspool_regs_set(&regs, SCRATCH, 333);
    unspool_regs_set(&regs, FP, START_SP + 20 * W);
    return step();
}

static int64_t frame_words_at(word offset)
{
    assert_code(step_at(offset), ERR_OK);
    assert_int_equal(as_saved(reg(UNSPOOL_REG_PC)), marker(reg(UNSPOOL_REG_SP) - W));
    return (int64_t)(reg(UNSPOOL_REG_SP) - START_SP) / W;
}

TEST(every_advance_starts_a_new_row_at_the_right_address)
{
    static const int64_t opcodes[] = {DW_CFA_advance_loc, DW_CFA_advance_loc1, DW_CFA_advance_loc2,
                                      DW_CFA_advance_loc4, DW_CFA_MIPS_advance_loc8};

    for (size_t i = 0; i < UNSPOOL_COUNT(opcodes); i++) {
        reset_world();
        cie(.code_alignment = 4);
        fde(0);
        cfi(DW_CFA_nop, opcodes[i], 5, DW_CFA_def_cfa_offset, 6 * W);
        cfi(opcodes[i], 1, DW_CFA_def_cfa_offset, 8 * W);
        assert_int_equal(frame_words_at(19), 4);
        assert_int_equal(frame_words_at(20), 6);
        assert_int_equal(frame_words_at(23), 6);
        assert_int_equal(frame_words_at(24), 8);
    }
}

TEST(wide_advances_use_their_upper_bytes)
{
    fde(0);
    cfi(DW_CFA_advance_loc2, 0x100, DW_CFA_def_cfa_offset, 6 * W);
    fde(4);
    cfi(DW_CFA_advance_loc4, 0x1000000, DW_CFA_def_cfa_offset, 6 * W);
    assert_int_equal(frame_words_at(0xff), 4);
    assert_int_equal(frame_words_at(4 * FUNCTION_SIZE), 4);
}

TEST(set_loc_starts_a_row_and_cannot_go_back)
{
    fde(0);
    cfi(DW_CFA_set_loc, (int64_t)function(0) + 8, DW_CFA_def_cfa_offset, 6 * W);
    cfi(DW_CFA_advance_loc, 8, DW_CFA_set_loc, (int64_t)function(0) + 4);
    assert_int_equal(frame_words_at(7), 4);
    assert_int_equal(frame_words_at(8), 6);
    assert_code(step_at(16), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(every_way_to_define_the_cfa)
{
    fde(0);
    cfi(DW_CFA_def_cfa, FP, 2 * W);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_def_cfa_sf, FP, 3);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_def_cfa_offset, 130 * W);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_def_cfa_register, SP);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_def_cfa_offset_sf, -7);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_def_cfa_expression);
    expression(DW_OP_breg0 + FP, 9 * W);
    assert_int_equal(frame_words_at(0), 22);
    assert_int_equal(frame_words_at(2), 17);
    assert_int_equal(frame_words_at(4), 150);
    assert_int_equal(frame_words_at(6), 130);
    assert_int_equal(frame_words_at(8), 7);
    assert_int_equal(frame_words_at(10), 29);
}

TEST(after_a_cfa_expression_an_offset_waits_and_a_register_resumes)
{
    fde(0);
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_breg0 + FP, 0);
    cfi(DW_CFA_def_cfa_offset, 6 * W, DW_CFA_advance_loc, 2, DW_CFA_def_cfa_register, SP);
    assert_int_equal(frame_words_at(0), 20);
    assert_int_equal(frame_words_at(2), 6);
}

TEST(the_cfa_offset_defaults_to_0)
{
    cie(.no_instructions = true);
    cfi(DW_CFA_def_cfa_register, FP, DW_CFA_offset, RA, 1);
    fde(0);
    assert_int_equal(frame_words_at(0), 20);
}

TEST(a_row_with_no_cfa_is_invalid)
{
    cie(.no_instructions = true);
    cfi(DW_CFA_offset, RA, 1);
    fde(0);
    assert_code(step_at(0), ERR_NATIVE_STACK_DELTA_INVALID);
}

static word saved_after(const int64_t *list, size_t count)
{
    reset_world();
    fde(0);
    put_instructions(list, count);
    assert_code(step_at(0), ERR_OK);
    return reg(SAVED);
}

TEST(every_register_rule)
{
    assert_int_equal(saved_after(LIST(DW_CFA_offset, SAVED, 2)), marker(CFA - 2 * W));
    assert_int_equal(saved_after(LIST(DW_CFA_offset_extended, SAVED, 3)), marker(CFA - 3 * W));
    assert_int_equal(saved_after(LIST(DW_CFA_offset_extended_sf, SAVED, -70)),
                     marker(CFA + 70 * W));
    assert_int_equal(saved_after(LIST(DW_CFA_GNU_negative_offset_extended, SAVED, 70)),
                     marker(CFA + 70 * W));
    assert_int_equal(saved_after(LIST(DW_CFA_val_offset, SAVED, 70)), CFA - 70 * W);
    assert_int_equal(saved_after(LIST(DW_CFA_val_offset_sf, SAVED, -2)), CFA + 2 * W);
    assert_int_equal(saved_after(LIST(DW_CFA_register, SAVED, SCRATCH)), 333);
    assert_int_equal(saved_after(LIST(DW_CFA_offset, SAVED, 2, DW_CFA_same_value, SAVED)), 111);
    assert_int_equal(saved_after(LIST(DW_CFA_offset, SAVED, 2, DW_CFA_restore, SAVED)), 111);
    assert_int_equal(saved_after(LIST(DW_CFA_offset, SAVED, 2, DW_CFA_restore_extended, SAVED)),
                     111);
    assert_int_equal(saved_after(LIST(DW_CFA_GNU_args_size, 300, DW_CFA_offset, SAVED, 2)),
                     marker(CFA - 2 * W));
}

TEST(expression_rules_start_with_the_cfa_on_the_stack)
{
    fde(0);
    cfi(DW_CFA_expression, SAVED);
    expression(DW_OP_plus_uconst, W);
    cfi(DW_CFA_val_expression, SAVED_TOO);
    expression(DW_OP_plus_uconst, W);
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(SAVED), marker(CFA + W));
    assert_int_equal(reg(SAVED_TOO), CFA + W);
}

TEST(callee_saved_registers_survive_a_call_and_others_do_not)
{
    fde(0);
    cfi(DW_CFA_undefined, SAVED_TOO, DW_CFA_advance_loc, 2, DW_CFA_same_value, SCRATCH);
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(SAVED), 111);
    assert_false(is_known(SAVED_TOO));
    assert_false(is_known(SCRATCH));
    assert_code(step_at(2), ERR_OK);
    assert_int_equal(reg(SCRATCH), 333);
}

TEST(all_rules_read_the_callees_values_and_commit_together)
{
    fde(0);
    cfi(DW_CFA_register, SAVED, SAVED_TOO, DW_CFA_register, SAVED_TOO, SAVED);
    cfi(DW_CFA_expression, FP);
    expression(DW_OP_breg0 + FP, 0);
    cfi(DW_CFA_expression, RA);
    expression(DW_OP_breg0 + FP, W);
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(SAVED), 222);
    assert_int_equal(reg(SAVED_TOO), 111);
    assert_int_equal(reg(FP), marker(START_SP + 20 * W));
    assert_int_equal(as_saved(reg(UNSPOOL_REG_PC)), marker(START_SP + 21 * W));
}

TEST(a_rule_for_sp_overrides_the_cfa)
{
    fde(0);
    cfi(DW_CFA_register, SP, FP);
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_SP), START_SP + 20 * W);
}

TEST(restore_returns_to_the_rule_of_the_cie)
{
    cie(0);
    cfi(DW_CFA_offset, SAVED, 2, DW_CFA_offset, SAVED_TOO, 2);
    fde(0);
    cfi(DW_CFA_def_cfa_offset, 6 * W, DW_CFA_offset, SAVED, 3, DW_CFA_offset, SAVED_TOO, 4);
    cfi(DW_CFA_restore, SAVED);
    assert_int_equal(frame_words_at(0), 6);
    assert_int_equal(reg(SAVED), marker(START_SP + 4 * W));
    assert_int_equal(reg(SAVED_TOO), marker(START_SP + 2 * W));
}

TEST(restore_state_brings_back_the_cfa_and_the_rules_for_each_epilogue)
{
    fde(0);
    cfi(DW_CFA_def_cfa_offset, 10 * W, DW_CFA_offset, SAVED, 2);
    for (int i = 0; i < 3; i++) {
        cfi(DW_CFA_advance_loc, 2, DW_CFA_remember_state);
        cfi(DW_CFA_def_cfa, FP, i * W, DW_CFA_restore, SAVED, DW_CFA_offset, SAVED_TOO, 1);
        cfi(DW_CFA_advance_loc, 2, DW_CFA_restore_state);
    }
    for (word i = 0; i < 3; i++) {
        assert_int_equal(frame_words_at(4 * i + 2), 20 + i);
        assert_int_equal(reg(SAVED), 111);
        assert_int_equal(frame_words_at(4 * i + 4), 10);
        assert_int_equal(reg(SAVED), marker(START_SP + 8 * W));
        assert_int_equal(reg(SAVED_TOO), 222);
    }
}

/* Against a model that keeps a real stack of states. */
TEST(remember_state_nests_in_any_pattern)
{
    uint32_t random = 1;

    for (int program = 0; program < 60; program++) {
        int64_t expected[60], remembered[60], words = FRAME_WORDS;
        int depth = 0;

        reset_world();
        fde(0);
        for (int row = 0; row < 60; row++) {
            random = random * 1664525 + 1013904223;
            if (random >> 30 == 0) {
                cfi(DW_CFA_remember_state);
                remembered[depth++] = words;
            } else if (random >> 30 == 1 && depth > 0) {
                cfi(DW_CFA_restore_state);
                words = remembered[--depth];
            } else {
                words = 1 + (random >> 16 & 63);
                cfi(DW_CFA_def_cfa_offset, words * W);
            }
            expected[row] = words;
            cfi(DW_CFA_advance_loc, 2);
        }
        for (word row = 0; row < 60; row++)
            assert_int_equal(frame_words_at(2 * row), expected[row]);
    }
}

TEST(restore_state_with_nothing_remembered_is_invalid)
{
    fde(0);
    cfi(DW_CFA_restore_state);
    assert_code(step_at(0), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(rules_for_vector_registers_are_parsed_and_skipped)
{
    fde(0);
    cfi(DW_CFA_offset_extended, VECTOR_COLUMN, 5000, DW_CFA_register, VECTOR_COLUMN, 9999);
    cfi(DW_CFA_restore_extended, VECTOR_COLUMN, DW_CFA_expression, VECTOR_COLUMN);
    expression(DW_OP_lit0, DW_OP_deref);
    cfi(DW_CFA_def_cfa_offset, 6 * W);
    assert_int_equal(frame_words_at(0), 6);
}

TEST(an_unknown_opcode_is_an_error_only_once_it_is_reached)
{
    fde(0);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_high_user);
    assert_code(step_at(0), ERR_OK);
    assert_code(step_at(2), ERR_CFI_UNSUPPORTED);
}

TEST(a_missing_or_endless_operand_is_invalid)
{
    fde(0);
    bytes(DW_CFA_def_cfa, SP);
    fde(1);
    bytes(DW_CFA_def_cfa_expression, 9, DW_OP_nop);
    fde(2);
    bytes(DW_CFA_def_cfa_offset, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 0);
    fde(3);
    bytes(DW_CFA_advance_loc4, 0);
    for (word n = 0; n < 4; n++)
        assert_code(step_at(n * FUNCTION_SIZE), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(a_program_has_a_budget_even_if_it_is_short)
{
    fde(0);
    for (int i = 0; i < 260000; i++)
        cfi(DW_CFA_nop);
    fde(1);
    for (int i = 0; i < 262145; i++)
        cfi(DW_CFA_nop);
    fde(2);
    for (int i = 0; i < 1000; i++)
        cfi(DW_CFA_remember_state);
    assert_code(step_at(0), ERR_OK);
    assert_code(step_at(FUNCTION_SIZE), ERR_CFI_TOO_LONG);
    assert_code(step_at(2 * FUNCTION_SIZE), ERR_CFI_TOO_LONG);
}

/* A rule's operand holds 2 MiB either way. FP stands for the base of a frame that is larger. */
static void far_frame(int64_t distance)
{
    reset_world();
    fde(0);
    cfi(DW_CFA_def_cfa_sf, FP, -distance / W);
    cfi(DW_CFA_val_offset_sf, SP, distance / W);
    cfi(DW_CFA_offset_extended_sf, RA, distance / W + 1);
    cfi(DW_CFA_offset_extended_sf, SAVED, distance / W + 2);
    cfi(DW_CFA_val_offset_sf, SAVED_TOO, distance / W - 3);
}

TEST(offsets_may_be_further_than_2_mib_from_the_cfa)
{
    static const int64_t distances[] = {(2 << 20) - 2 * W, (2 << 20) - W, 2 << 20,
                                        (2 << 20) + W,     64 << 20,      1 << 28};
    const word base = START_SP + 20 * W;

    for (size_t i = 0; i < 2 * UNSPOOL_COUNT(distances); i++) {
        far_frame(i % 2 ? -distances[i / 2] : distances[i / 2]);
        assert_code(step_at(0), ERR_OK);
        assert_int_equal(reg(UNSPOOL_REG_SP), base);
        assert_int_equal(as_saved(reg(UNSPOOL_REG_PC)), marker(base - W));
        assert_int_equal(reg(SAVED), marker(base - 2 * W));
        assert_int_equal(reg(SAVED_TOO), base + 3 * W);
    }
}

TEST(far_offsets_may_come_from_the_cie_and_differ_between_functions)
{
    const int64_t far = (4 << 20) / W;

    cie(0);
    cfi(DW_CFA_val_offset, SAVED, far);
    fde(0);
    cfi(DW_CFA_val_offset, SAVED, far + 1, DW_CFA_val_offset, SAVED_TOO, far + 2);
    cfi(DW_CFA_restore, SAVED);
    cie(0);
    fde(1);
    cfi(DW_CFA_val_offset, SAVED, 4 * far);
    root_fde(2);
    returns_to(returns_to(START_SP, 1), 2);
    start_at(function(0), START_SP);
    assert_code(step(), ERR_OK);
    assert_int_equal(reg(SAVED), CFA - far * W);
    assert_int_equal(reg(SAVED_TOO), CFA - (far + 2) * W);
    assert_code(unspool_cursor_next(&cursor), ERR_OK);
    assert_int_equal(reg(SAVED), CFA + FRAME_WORDS * W - 4 * far * W);
}

TEST(far_offsets_that_are_far_from_each_other_are_an_error_and_never_a_wrong_value)
{
    fde(0);
    cfi(DW_CFA_val_offset, SAVED, (4 << 20) / W, DW_CFA_val_offset, SAVED_TOO, (8 << 20) / W);
    assert_code(step_at(0), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(a_popped_registers_slot_is_not_trusted_below_sp)
{
    fde(0);
    cfi(DW_CFA_offset, SAVED, FRAME_WORDS + 1);
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(SAVED), 111);

    images[0].red_zone = 128;
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(SAVED), marker(START_SP - W));
}
