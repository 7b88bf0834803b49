/* The call check, the fallbacks, trampolines and hooks. */
#include "traps.h"

#define START_SP below_end(MAIN, 2048)
#define NO_CFI 10

static void enable_all_fallbacks(void)
{
    unspool_fallback *const all[] = UNSPOOL_ALL_FALLBACKS;

    for (size_t i = 0; i < UNSPOOL_COUNT(all); i++)
        config.fallbacks[i] = all[i];
}

/* Function 1 is at `sp`, called by the root, function 2. */
static void callers_at(word sp)
{
    fde(0);
    fde(1);
    root_fde(2);
    returns_to(sp, 2);
}

/* The state just after function 1, at START_SP, has called `target`. */
static void just_called(word target, word return_address)
{
    callers_at(START_SP);
    start_at(target, START_SP - (HAS_LINK_REGISTER ? 0 : W));
    if (HAS_LINK_REGISTER)
        unspool_regs_set(&regs, RA, as_saved(return_address));
    else
        poke(START_SP - W, return_address);
}

static void assert_recovered(word first, unspool_found_by found_by, ErrorCode code)
{
    walk();
    assert_trace(first, call_in(1), call_in(2));
    assert_ended("recovered", code);
    assert_code(result.first_error, code);
    assert_int_equal(frames[1].found_by, found_by);
    assert_int_equal(frames[2].found_by, UNSPOOL_FOUND_BY_TABLE);
    assert_true(!frames[0].uncertain && frames[1].uncertain && frames[2].uncertain);
}

TEST(a_call_through_a_null_or_wild_pointer_finds_its_caller)
{
    just_called(0, call_in(1));
    enable_all_fallbacks();
    assert_recovered(0, UNSPOOL_FOUND_BY_WILD_CALL, ERR_NATIVE_ZERO_PC);
    regs.value[UNSPOOL_REG_PC] = 0x41414140;
    assert_recovered(0x41414140, UNSPOOL_FOUND_BY_WILD_CALL, ERR_NATIVE_NO_PID_PAGE_MAPPING);
    assert_int_equal(result.address, 0x41414140);
}

#ifdef MODE_USER
TEST(the_link_register_of_an_unknown_user_program_does_not_lead_back_into_the_kernel)
{
    just_called(0x1000, call_in(1));
    unspool_regs_set(&regs, MODE_REG, MODE_USER);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, 0x2000);
    enable_all_fallbacks();
    walk();
    assert_trace(0x1000);
    assert_ended("foreign-mode", ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

TEST(a_user_tasks_null_call_is_recovered_too)
{
    just_called(0, call_in(1));
    unspool_regs_set(&regs, MODE_REG, MODE_USER);
    enable_all_fallbacks();
    assert_recovered(0, UNSPOOL_FOUND_BY_WILD_CALL, ERR_NATIVE_ZERO_PC);
}

TEST(the_stack_of_unknown_user_code_is_not_scanned)
{
    just_called(0x8000, 0x8100);
    unspool_regs_set(&regs, MODE_REG, MODE_USER);
    enable_all_fallbacks();
    walk();
    assert_ended("foreign-mode", ERR_NATIVE_NO_PID_PAGE_MAPPING);
}
#endif

TEST(code_with_no_fde_is_first_taken_for_a_leaf)
{
    just_called(function(NO_CFI), call_in(1));
    enable_all_fallbacks();
    assert_recovered(function(NO_CFI), UNSPOOL_FOUND_BY_LEAF, ERR_NATIVE_LOOKUP_RANGE);
}

TEST(a_guess_must_follow_a_call_in_a_declared_image)
{
    const word bad[] = {function(1) + 8, UNSPOOL_ADDRESS(&undeclared[4])};

    for (size_t i = 0; i < UNSPOOL_COUNT(bad); i++) {
        reset_world();
        put_call((uint8_t *)&undeclared[4]);
        just_called(function(NO_CFI), bad[i]);
        config.fallbacks[0] = unspool_guess_leaf;
        walk();
        assert_ended("first-frame-error", ERR_NATIVE_LOOKUP_RANGE);
    }
}

static void put_record(word at, word next, word return_address)
{
    poke(at, next ? fp_of(next) : 0);
    poke(at + W, as_saved(return_address));
}

TEST(then_the_frame_pointer_chain_is_followed_until_tables_apply)
{
    callers_at(START_SP + 16 * W);
    start_at(function(NO_CFI), START_SP);
    unspool_regs_set(&regs, FP, fp_of(START_SP + 4 * W));
    put_record(START_SP + 4 * W, START_SP + 14 * W, call_in(NO_CFI));
    put_record(START_SP + 14 * W, 0, call_in(1));
    enable_all_fallbacks();
    walk();
    assert_trace(function(NO_CFI), call_in(NO_CFI), call_in(1), call_in(2));
    assert_ended("recovered", ERR_NATIVE_LOOKUP_RANGE);
    assert_int_equal(frames[2].found_by, UNSPOOL_FOUND_BY_FRAME_POINTER);
    assert_int_equal(frames[3].found_by, UNSPOOL_FOUND_BY_TABLE);
    report();
    assert_output_has(text("(ERR_NATIVE_LOOKUP_RANGE)\n#1  %s  (guess: frame pointer)\n"
                           "#2  %s  (guess: frame pointer)\n#3  %s  (rests on a guess)\n",
                           shown(call_in(NO_CFI)), shown(call_in(1)), shown(call_in(2))));
}

TEST(a_frame_pointer_chain_that_loops_or_leaves_the_stack_is_broken)
{
    const word links[] = {START_SP + 4 * W, START_SP, 0, below_end(IRQ, 8)};

    fde(0);
    start_at(function(NO_CFI), START_SP);
    unspool_regs_set(&regs, FP, fp_of(START_SP + 4 * W));
    put_record(below_end(IRQ, 8), 0, call_in(NO_CFI));
    config.fallbacks[0] = unspool_guess_frame_pointer;
    for (size_t i = 0; i < UNSPOOL_COUNT(links); i++) {
        put_record(START_SP + 4 * W, links[i], call_in(NO_CFI));
        walk();
        assert_trace(function(NO_CFI), call_in(NO_CFI));
        assert_ended("frame-pointer-error", ERR_NATIVE_LOOKUP_RANGE);
    }
}

TEST(last_the_stack_is_scanned_past_what_is_no_return_address)
{
    callers_at(START_SP + 1024 * W);
    start_at(function(NO_CFI), START_SP);
    poke(START_SP + 2 * W, function(1));
    poke(START_SP + 1023 * W, as_saved(call_in(1)));
    enable_all_fallbacks();
    assert_recovered(function(NO_CFI), UNSPOOL_FOUND_BY_SCAN, ERR_NATIVE_LOOKUP_RANGE);

    start_at(function(NO_CFI), START_SP - W);
    walk();
    assert_ended("first-frame-error", ERR_NATIVE_LOOKUP_RANGE);
}

TEST(a_scanned_frame_gets_the_frame_pointer_that_its_row_needs)
{
    fde(1);
    cfi(DW_CFA_def_cfa, FP, 2 * W - fp_of(0));
    root_fde(2);
    put_record(START_SP + 20 * W, 0, call_in(2));
    config.fallbacks[0] = unspool_guess_scan;

    start_at(function(NO_CFI), START_SP);
    put_record(START_SP + 4 * W, START_SP + 20 * W, call_in(1));
    assert_recovered(function(NO_CFI), UNSPOOL_FOUND_BY_SCAN, ERR_NATIVE_LOOKUP_RANGE);

    unspool_regs_set(&regs, FP, fp_of(START_SP + 20 * W));
    put_record(START_SP + 4 * W, 0, call_in(1));
    assert_recovered(function(NO_CFI), UNSPOOL_FOUND_BY_SCAN, ERR_NATIVE_LOOKUP_RANGE);
}

TEST(the_first_error_outlives_a_later_one_and_a_truncation)
{
    just_called(0, call_in(1));
    poke(START_SP + 3 * W, 0x2000);
    config.fallbacks[0] = unspool_guess_wild_call;
    walk();
    assert_ended("cfi-error", ERR_NATIVE_NO_PID_PAGE_MAPPING);
    assert_code(result.first_error, ERR_NATIVE_ZERO_PC);
    config.max_frames = 1;
    walk();
    assert_ended("truncated", ERR_STACK_LENGTH_EXCEEDED);
}

static void returns_to_no_call(word return_address)
{
    callers_at(START_SP + FRAME_WORDS * W);
    start_at(function(0), START_SP);
    poke(START_SP + 3 * W, as_saved(return_address));
}

TEST(the_call_check_is_on_for_a_walk_and_for_the_report)
{
    returns_to_no_call(function(1) + 8);
    report();
    assert_output_has(text("!!! damaged return address %s (ERR_NOT_AFTER_CALL)\n"
                           "end: first-frame-error (ERR_NOT_AFTER_CALL)\n",
                           shown(as_saved(function(1) + 8))));
    walk();
    assert_trace(function(0));
    assert_int_equal(result.address, as_saved(function(1) + 8));
}

TEST(an_epilogue_with_no_cfi_gives_a_guess_and_no_wrong_frame)
{
    just_called(function(0) + 0xf0, call_in(1)); /* the frame is gone, but its row says otherwise */
    poke(regs.value[UNSPOOL_REG_SP] + 3 * W, function(6));
    fde(5);
    config.fallbacks[0] = unspool_guess_leaf;
    walk();
    assert_int_equal(frames[1].pc, call_in(1));
    assert_true(frames[1].uncertain);
    assert_code(result.first_error, ERR_NOT_AFTER_CALL);
}

static bool read_no_code(void *context, word address, void *buffer, size_t size)
{
    (void)context;
    assert_not_in_range(address, function(0), function(FUNCTION_COUNT));
    memcpy(buffer, pointer(address), size);
    return true;
}

TEST(the_code_of_an_execute_only_image_is_never_read)
{
    just_called(0, function(1) + 8);
    images[0].execute_only = true;
    config.port.read = read_no_code;
    enable_all_fallbacks();
    report();
    assert_output_has("end: recovered (ERR_NATIVE_ZERO_PC)");
}

TEST(a_planted_return_to_a_root_passes_the_check_and_is_looked_up_exactly)
{
    returns_to_no_call(function(1));
    add_region((unspool_region)UNSPOOL_ROOT(function(1)));
    walk();
    assert_trace(function(0), function(1));
    assert_ended("complete", ERR_OK);
    assert_false(frames[1].pc_is_return_address);
    assert_int_equal(frames[1].crossing, UNSPOOL_CROSSING_NONE);
}

TEST(a_real_call_just_before_a_root_is_not_taken_for_it)
{
    returns_to_no_call(function(1));
    put_call(pointer(function(1)));
    add_region((unspool_region)UNSPOOL_ROOT(function(1)));
    add_region((unspool_region)UNSPOOL_ROOT(function(2)));
    walk();
    assert_trace(function(0), function(1), call_in(2));
}

TEST(a_trampoline_is_walked_by_its_cfi_and_never_by_guessing)
{
    returns_to_no_call(function(1) + 8);
    enable_all_fallbacks();
    add_region((unspool_region)UNSPOOL_TRAMPOLINE(function(1), function(2)));
    add_region((unspool_region)UNSPOOL_TRAMPOLINE(function(NO_CFI), function(NO_CFI + 1)));
    walk();
    assert_ended("complete", ERR_OK);

    poke(START_SP + 3 * W, as_saved(function(NO_CFI)));
    walk();
    assert_trace(function(0), function(NO_CFI));
    assert_ended("in-trampoline", ERR_NATIVE_LOOKUP_RANGE);
}

static word original_return_address;

static bool give_original(void *context, word sp, word *pc)
{
    assert_ptr_equal(context, &config);
    assert_int_equal(sp, START_SP + FRAME_WORDS * W);
    assert_int_equal(*pc, 0x9000);
    *pc = original_return_address;
    return *pc != 0;
}

TEST(a_hook_gives_back_a_return_address_that_instrumentation_replaced)
{
    returns_to_no_call(0x9000);
    enable_all_fallbacks();
    add_region((unspool_region)UNSPOOL_RETURN_TRAMPOLINE(0x9000, 0x9100, give_original));
    original_return_address = as_saved(call_in(1));
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
    assert_ended("complete", ERR_OK);

    original_return_address = 0;
    walk();
    assert_ended("patching-failed", ERR_RETURN_ADDRESS_PATCHED);
    assert_int_equal(result.address, 0x9000);
}

/* This JIT keeps its return address in SAVED and has frames of two words. */
static bool step_over_jit(void *context, unspool_regs *jit)
{
    word pc;

    assert_ptr_equal(context, &config);
    if (!unspool_regs_get(jit, SAVED, &pc))
        return false;
    jit->value[UNSPOOL_REG_PC] = pc;
    jit->value[UNSPOOL_REG_SP] += 2 * W;
    return true;
}

TEST(a_hook_steps_over_code_with_its_own_convention)
{
    callers_at(START_SP + 6 * W);
    start_at(function(0), START_SP);
    poke(START_SP + 3 * W, 0x9010);
    add_region((unspool_region)UNSPOOL_CUSTOM_CODE(0x9000, 0x9100, step_over_jit));
    walk();
    assert_ended("cfi-error", ERR_HOOK_FAILED);

    unspool_regs_set(&regs, SAVED, as_saved(call_in(1)));
    walk();
    assert_trace(function(0), 0x9010, call_in(1), call_in(2));
    assert_ended("complete", ERR_OK);
    assert_int_equal(frames[2].found_by, UNSPOOL_FOUND_BY_HOOK);
}
