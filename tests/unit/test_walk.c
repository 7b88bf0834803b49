/* The rules of the walk on one stack: where it looks, when it stops, and what it says then. */
#include "agreement.h"
#include "assembler.h"
#include "base/row.h"

#define START_SP below_end(MAIN, 64)

/* Function 0 was called by 1, and so on up to the root, function count - 1. */
static void chain(int count)
{
    word sp = START_SP;

    for (int n = 0; n < count - 1; n++) {
        fde(n);
        sp = returns_to(sp, n + 1);
    }
    root_fde(count - 1);
}

TEST(walks_to_the_root_and_says_how_each_frame_was_found)
{
    chain(3);
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
    assert_ended("complete", ERR_OK);
    for (word n = 0; n < 3; n++) {
        assert_int_equal(frames[n].sp, START_SP + n * FRAME_WORDS * W);
        assert_int_equal(frames[n].found_by, n ? UNSPOOL_FOUND_BY_TABLE : UNSPOOL_FOUND_BY_CONTEXT);
        assert_int_equal(frames[n].pc_is_return_address, n > 0);
        assert_int_equal(frames[n].crossing, UNSPOOL_CROSSING_NONE);
        assert_false(frames[n].uncertain);
    }
}

TEST(a_cursor_says_stop_at_the_root_and_stays_there)
{
    chain(2);
    assert_code(step(), ERR_OK);
    assert_string_equal(unspool_cursor_stack(&cursor)->name, "main");
    assert_code(unspool_cursor_next(&cursor), ERR_NATIVE_STACK_DELTA_STOP);
    assert_code(unspool_cursor_next(&cursor), ERR_NATIVE_STACK_DELTA_STOP);
    assert_int_equal(unspool_cursor_frame(&cursor)->pc, call_in(1));
    assert_code(unspool_cursor_result(&cursor)->code, ERR_OK);
}

TEST(a_call_that_ends_its_function_is_looked_up_inside_the_call)
{
    fde(0);
    root_fde(1);
    fde(2);
    put_call(pointer(function(2)));
    poke(START_SP + 3 * W, as_saved(function(2)));
    walk();
    assert_trace(function(0), function(2));
    assert_ended("complete", ERR_OK);
}

TEST(a_trap_on_a_first_instruction_is_looked_up_at_the_exact_pc)
{
    root_fde(0);
    fde(1);
    root_fde(2);
    start_at(function(1), START_SP);
    returns_to(START_SP, 2);
    walk();
    assert_trace(function(1), call_in(2));
}

TEST(a_full_array_is_truncated_only_if_a_frame_is_lost)
{
    chain(4);
    finish_world();
    assert_int_equal(unspool_backtrace(&config, &regs, frames, 4, &result), 4);
    assert_ended("complete", ERR_OK);
    assert_int_equal(unspool_backtrace(&config, &regs, frames, 3, &result), 3);
    assert_ended("truncated", ERR_STACK_LENGTH_EXCEEDED);
    assert_trace(function(0), call_in(1), call_in(2));
    assert_int_equal(unspool_backtrace(&config, &regs, NULL, 0, NULL), 0);
}

TEST(max_frames_bounds_the_walk)
{
    chain(4);
    config.max_frames = 4;
    walk();
    assert_ended("complete", ERR_OK);
    config.max_frames = 2;
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("truncated", ERR_STACK_LENGTH_EXCEEDED);
}

TEST(no_pc_means_no_frame)
{
    memset(&regs, 0, sizeof regs);
    unspool_regs_set(&regs, UNSPOOL_REG_COUNT, 1);
    assert_code(unspool_cursor_begin(&cursor, &config, &regs), ERR_EMPTY_STACK);
    assert_code(unspool_cursor_next(&cursor), ERR_EMPTY_STACK);
    walk();
    assert_int_equal(result.frame_count, 0);
    assert_ended("first-frame-error", ERR_EMPTY_STACK);
}

TEST(a_pc_outside_every_image_is_a_frame_but_the_last)
{
    static const struct {
        word pc;
        ErrorCode code;
    } cases[] = {{0, ERR_NATIVE_ZERO_PC},
                 {0xffc, ERR_NATIVE_SMALL_PC},
                 {0x1000, ERR_NATIVE_NO_PID_PAGE_MAPPING}};

    chain(2);
    for (size_t i = 0; i < UNSPOOL_COUNT(cases); i++) {
        start_at(cases[i].pc, START_SP);
        walk();
        assert_trace(cases[i].pc);
        assert_ended("first-frame-error", cases[i].code);
    }
}

TEST(code_may_start_at_address_0)
{
    images[0].code = (unspool_range){0, 0x1000};
    cie(.augmentation = "");
    fde_at(0x100, 0x100);
    cfi(DW_CFA_undefined, RA);
    with_header = false;
    start_at(0x100, START_SP);
    walk();
    assert_ended("complete", ERR_OK);
}

TEST(a_bad_return_address_is_no_frame_and_zero_is_no_root)
{
    chain(3);
    poke(START_SP + 7 * W, 0x41414140);
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_NATIVE_NO_PID_PAGE_MAPPING);
    assert_int_equal(result.address, 0x41414140);

    poke(START_SP + 7 * W, 0);
    walk();
    assert_ended("cfi-error", ERR_NATIVE_ZERO_PC);
}

TEST(a_failed_step_leaves_the_frame_and_its_registers_alone)
{
    unspool_cursor before;

    fde(0);
    cfi(DW_CFA_val_offset, SAVED, 0);
    unspool_regs_set(&regs, SAVED, 111);
    finish_world();
    unspool_cursor_begin(&cursor, &config, &regs);
    memcpy(&before, &cursor, sizeof before);
    assert_code(unspool_cursor_next(&cursor), ERR_NATIVE_ZERO_PC);
    assert_memory_equal(unspool_cursor_regs(&cursor), unspool_cursor_regs(&before), sizeof regs);
    assert_memory_equal(unspool_cursor_frame(&cursor), unspool_cursor_frame(&before),
                        sizeof frames[0]);
}

TEST(cfi_that_points_anywhere_is_an_error_with_its_address)
{
    fde(0);
    cfi(DW_CFA_def_cfa, FP, 0);
    fde(1);
    cfi(DW_CFA_offset_extended_sf, SP, -100);
    unspool_regs_set(&regs, FP, 0x2000);
    walk();
    assert_ended("first-frame-error", ERR_NATIVE_PC_READ);
    assert_int_equal(result.address, 0x2000 - W);

    start_at(function(1), START_SP);
    walk();
    assert_ended("first-frame-error", ERR_MEMORY_READ);
    assert_int_equal(result.address, START_SP + 104 * W);
}

TEST(a_rule_that_needs_an_unknown_register_is_an_error)
{
    fde(0);
    fde(1);
    cfi(DW_CFA_def_cfa_register, SCRATCH);
    fde(2);
    cfi(DW_CFA_register, RA, SCRATCH);
    unspool_regs_set(&regs, SCRATCH, START_SP + 8 * W);
    for (int n = 1; n <= 2; n++) {
        returns_to(START_SP, n);
        walk();
        assert_trace(function(0), call_in(n));
        assert_ended("cfi-error", ERR_UNKNOWN_REGISTER);
    }
}

TEST(a_rule_that_cannot_be_evaluated_costs_only_its_register)
{
    fde(0);
    cfi(DW_CFA_register, SAVED, SCRATCH);
    cfi(DW_CFA_offset_extended_sf, FP, -100);
    cfi(DW_CFA_val_offset, SAVED_TOO, 0);
    fde(1);
    cfi(DW_CFA_def_cfa_register, FP);
    unspool_regs_set(&regs, SAVED, 1);
    unspool_regs_set(&regs, FP, START_SP);
    returns_to(START_SP, 1);
    assert_code(step(), ERR_OK);
    assert_false(is_known(SAVED) || is_known(FP));
    assert_int_equal(reg(SAVED_TOO), reg(UNSPOOL_REG_SP));

    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_UNKNOWN_REGISTER);
    assert_int_equal(result.address, call_in(1));
}

TEST(cfi_that_drives_the_cfa_below_sp_is_invalid)
{
    fde(0);
    cfi(DW_CFA_def_cfa_offset_sf, 4);
    fde(1);
    cfi(DW_CFA_def_cfa, FP, 0);
    root_fde(2);
    returns_to(START_SP - 8 * W, 2);
    for (int n = 0; n < 2; n++) {
        start_at(function(n), START_SP);
        unspool_regs_set(&regs, FP, START_SP - 4 * W);
        walk();
        assert_ended("first-frame-error", ERR_NATIVE_STACK_DELTA_INVALID);
    }
}

TEST(an_entry_function_that_unwinds_to_itself_stops_for_lack_of_progress)
{
    fde(0);
    fde(1);
    cfi(DW_CFA_def_cfa_offset, 0);
    returns_to(START_SP, 1);
    walk();
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_NO_PROGRESS);
}

TEST(only_a_few_steps_may_leave_sp_where_it_is)
{
    for (int n = 0; n < 2; n++) {
        fde(n);
        cfi(DW_CFA_def_cfa_offset, 0, DW_CFA_offset_extended_sf, RA, -n);
        poke(START_SP + (word)(n * W), as_saved(call_in(1 - n)));
    }
    walk();
    assert_trace(function(0), call_in(1), call_in(0), call_in(1));
    assert_ended("cfi-error", ERR_NO_PROGRESS);
}

TEST(a_caller_whose_sp_is_on_no_stack_is_refused)
{
    fde(0);
    cfi(DW_CFA_register, SP, SAVED);
    returns_to(START_SP, 1);
    unspool_regs_set(&regs, SAVED, 0x2000);
    walk();
    assert_ended("first-frame-error", ERR_SP_OUTSIDE_STACKS);
    assert_int_equal(result.address, 0x2000);
}

TEST(an_unaligned_stack_is_read_safely)
{
    fde(0);
    root_fde(1);
    start_at(function(0), START_SP + 1);
    returns_to(START_SP + 1, 1);
    walk();
    assert_trace(function(0), call_in(1));
}

TEST(a_declared_root_ends_the_trace_whatever_its_cfi_says)
{
    chain(4);
    add_region((unspool_region)UNSPOOL_ROOT(function(2)));
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
    assert_ended("complete", ERR_OK);
}

TEST(a_root_range_needs_no_cfi)
{
    fde(0);
    returns_to(START_SP, 5);
    add_region((unspool_region)UNSPOOL_ROOT_RANGE(function(5), function(6)));
    walk();
    assert_trace(function(0), call_in(5));
    assert_ended("complete", ERR_OK);
}

TEST(a_clean_end_outside_the_declared_roots_is_unexpected)
{
    chain(2);
    add_region((unspool_region)UNSPOOL_ROOT(function(7)));
    walk();
    assert_ended("unexpected-root", ERR_OK);
}

static unspool_rule damage;

static ErrorCode format_with_a_bug(unspool_table *table, word address, unspool_row *row)
{
    ErrorCode code = unspool_eh_frame(table, address, row);

    row->own_rules[0] |= damage;
    return code;
}

TEST(a_rule_of_no_known_kind_or_register_is_an_error_whatever_the_format)
{
    chain(2);
    images[0].format = format_with_a_bug;
    damage = unspool_make_rule(0, 7, 0);
    assert_code(step(), ERR_NATIVE_STACK_DELTA_INVALID);
    damage = unspool_make_rule(63, 0, 0);
    assert_code(step(), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(a_function_pointer_that_lies_over_a_return_address_is_no_frame)
{
    chain(4);
    poke(START_SP + 7 * W, as_saved(function(3)));
    finish_world();
    assert_int_equal(unspool_backtrace(&config, &regs, frames, 4, &result), 2);
    assert_trace(function(0), call_in(1));
    assert_ended("cfi-error", ERR_NOT_AFTER_CALL);
    assert_int_equal(result.address, as_saved(function(3)));
}

static unsigned questions;

static bool find_main_stack(void *context, word address, unspool_stack *stack)
{
    (void)context;
    questions++;
    *stack = stacks[MAIN];
    return address >= stack->range.start && address < stack->range.end;
}

TEST(find_stack_is_asked_once_for_a_stack_and_not_for_each_word)
{
    chain(12);
    finish_world();
    config.stack_count = 0;
    config.port.find_stack = find_main_stack;
    for (int is_hooked = 0; is_hooked < 2; is_hooked++) {
        config.port.read = is_hooked ? read_plainly : NULL;
        questions = 0;
        assert_int_equal(unspool_backtrace(&config, &regs, frames, 12, &result), 12);
        assert_ended("complete", ERR_OK);
        assert_int_equal(questions, 1);
    }
}

TEST(codes_have_their_fixed_numbers_and_names)
{
    assert_int_equal(ERR_OK, 0);
    assert_int_equal(ERR_EMPTY_STACK, 3);
    assert_string_equal(unspool_error_name(1), "ERR_UNREACHABLE"); /* which nothing returns */
    assert_int_equal(ERR_NATIVE_LOOKUP_TEXT_SECTION, 4000);
    assert_string_equal(unspool_error_name(4016), "ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE");
    assert_string_equal(unspool_error_name(4017), "ERR_NATIVE_X64_32BIT_COMPAT_MODE");
    assert_string_equal(unspool_error_name(5), "ERR_UNKNOWN");
    for (unsigned number = 0; number < 8000; number++) {
        assert_int_equal(strncmp(unspool_error_name(number), "ERR_", 4), 0);
        assert_non_null(strchr(unspool_error_description(number), '.'));
    }
    for (unsigned number = 0; number <= 10; number++) {
        assert_int_equal(strcmp(unspool_verdict_name(number), "unknown") == 0, number == 10);
        assert_non_null(strchr(unspool_verdict_description(number), '.'));
    }
}

TEST(a_full_array_of_any_size_keeps_the_innermost_frames)
{
    chain(6);
    walk();
    assert_trace(function(0), call_in(1), call_in(2), call_in(3), call_in(4), call_in(5));
    assert_every_capacity_keeps_the_innermost_frames();
}
