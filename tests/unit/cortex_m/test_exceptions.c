/* Exception frames. Their layout is from the ARMv7-M manual, B1.5.6 to B1.5.8, and from the ARMv8-M
 * one, B3.19. */
#include "assembler.h"

#define TO_HANDLER 0xfffffff1
#define TO_THREAD_ON_MSP 0xfffffff9
#define TO_THREAD_ON_PSP 0xfffffffd
#define WITH_FP(exc_return) ((exc_return) & ~0x10u)
#define SECURE_FROM_NON_SECURE 0xffffffbd /* the handler's state first */
#define NON_SECURE_FROM_SECURE 0xfffffffc
#define NON_SECURE_ONLY 0xffffffbc
#define CHAINED_FROM_NON_SECURE 0xffffffdd

#define IN_THREAD 0x01000000
#define IN_IRQ 0x01000010
#define PADDED 0x200

#define HANDLER_SP below_end(IRQ, 64)
#define TASK_SP below_end(MAIN, 64)

static word put_frame(word at, word pc, word xpsr)
{
    const word frame[] = {100, 101, 102, 103, 112, as_saved(call_in(3)), pc, xpsr};

    memcpy(pointer(at), frame, sizeof frame);
    return at;
}

static word put_additional_state(word below)
{
    const word state[] = {0xfefa125b, 0, 104, 105, 106, 107, 108, 109, 110, 111};

    memcpy(pointer(below - sizeof state), state, sizeof state);
    return below - sizeof state;
}

/* Function 0 is a handler, whose frame ends at HANDLER_SP. Function 2 was called by the root. */
static void handler_returning(word exc_return, word psp)
{
    fde(0);
    root_fde(1);
    fde(2);
    root_fde(3);
    start_at(function(0), HANDLER_SP - FRAME_WORDS * W);
    poke(HANDLER_SP - W, exc_return);
    unspool_regs_set(&regs, UNSPOOL_REG_XPSR, IN_IRQ);
    unspool_regs_set(&regs, UNSPOOL_REG_PSP, psp);
}

static void assert_interrupted_at(word sp)
{
    returns_to(sp, 3);
    walk();
    assert_trace(function(0), function(2), call_in(3));
    assert_ended("complete", ERR_OK);
    assert_int_equal(frames[1].sp, sp);
    assert_int_equal(frames[1].found_by, UNSPOOL_FOUND_BY_TRAP_FRAME);
    assert_int_equal(frames[1].crossing, UNSPOOL_CROSSING_TRAP);
}

TEST(exc_return_chooses_the_stack)
{
    handler_returning(TO_THREAD_ON_PSP, put_frame(TASK_SP - 32, function(2), IN_THREAD));
    put_frame(HANDLER_SP, function(2), IN_THREAD);
    assert_interrupted_at(TASK_SP);
    poke(HANDLER_SP - W, NON_SECURE_ONLY);
    assert_interrupted_at(TASK_SP);
    poke(HANDLER_SP - W, TO_THREAD_ON_MSP);
    assert_interrupted_at(HANDLER_SP + 32);

    put_frame(HANDLER_SP, function(2), IN_IRQ);
    poke(HANDLER_SP - W, TO_HANDLER);
    assert_interrupted_at(HANDLER_SP + 32);
    poke(HANDLER_SP - W, TO_HANDLER | 4); /* on ARMv8-M, SPSEL is kept while in a handler */
    assert_interrupted_at(HANDLER_SP + 32);
}

TEST(the_frame_gives_the_scratch_registers_and_the_rest_are_kept)
{
    handler_returning(TO_THREAD_ON_PSP, put_frame(TASK_SP - 32, function(2), IN_THREAD));
    unspool_regs_set(&regs, SAVED, 444);
    assert_code(step(), ERR_OK);
    for (unsigned n = 0; n < 4; n++)
        assert_int_equal(reg(n), 100 + n);
    assert_int_equal(reg(12), 112);
    assert_int_equal(reg(RA), as_saved(call_in(3)));
    assert_int_equal(reg(SAVED), 444);
}

TEST(fp_state_and_the_pad_are_skipped)
{
    for (word pad = 0; pad < 2; pad++) {
        for (word fp = 0; fp < 2; fp++) {
            word at = TASK_SP - (fp ? 0x68 : 0x20) - 4 * pad;

            reset_world();
            handler_returning(fp ? WITH_FP(TO_THREAD_ON_PSP) : TO_THREAD_ON_PSP,
                              put_frame(at, function(2), IN_THREAD | (pad ? PADDED : 0)));
            assert_interrupted_at(TASK_SP);
        }
    }
}

TEST(secure_fp_state_is_larger_when_fpccr_says_so)
{
    handler_returning(WITH_FP(TO_THREAD_ON_PSP), put_frame(TASK_SP - 0xa8, function(2), IN_THREAD));
    unspool_regs_set(&regs, UNSPOOL_REG_FPCCR, 1u << 26);
    assert_interrupted_at(TASK_SP);
    poke(HANDLER_SP - W, WITH_FP(NON_SECURE_ONLY));
    assert_interrupted_at(TASK_SP - 0x40);
}

TEST(the_additional_state_gives_the_callee_saved_registers)
{
    word frame = put_additional_state(put_frame(TASK_SP - 32, function(2), IN_THREAD));

    handler_returning(CHAINED_FROM_NON_SECURE, frame);
    assert_interrupted_at(TASK_SP);
    assert_code(step(), ERR_OK);
    for (unsigned n = 4; n < 12; n++)
        assert_int_equal(reg(n), 100 + n);

    poke(frame, 0); /* its signature */
    walk();
    assert_int_equal(frames[1].found_by, UNSPOOL_FOUND_BY_LOST_FRAME);
}

static void give_other_state(word msp, word psp, word control)
{
    unspool_regs_set(&regs, UNSPOOL_REG_OTHER_MSP, msp);
    unspool_regs_set(&regs, UNSPOOL_REG_OTHER_PSP, psp);
    unspool_regs_set(&regs, UNSPOOL_REG_OTHER_CONTROL, control);
}

TEST(a_secure_handler_follows_the_non_secure_stack_pointers)
{
    word on_msp = below_end(THIRD, 64);

    handler_returning(SECURE_FROM_NON_SECURE, 0);
    put_frame(TASK_SP - 32, function(2), IN_THREAD);
    put_frame(on_msp - 32, function(2), IN_THREAD);
    give_other_state(on_msp - 32, TASK_SP - 32, 2);
    assert_interrupted_at(TASK_SP);
    give_other_state(on_msp - 32, TASK_SP - 32, 0);
    assert_interrupted_at(on_msp);
}

static void assert_stops_at_boundary(void)
{
    report();
    assert_output_has(text("#0  %s\n--- other security state, not walked\n"
                           "end: foreign-mode (ERR_SECURITY_BOUNDARY)\n",
                           shown(function(0))));
}

TEST(a_security_boundary_that_cannot_be_read_stops_with_a_reason)
{
    handler_returning(NON_SECURE_FROM_SECURE, put_frame(TASK_SP - 32, function(2), IN_THREAD));
    config.fallbacks[0] = unspool_guess_scan;
    assert_stops_at_boundary();
    poke(HANDLER_SP - W, 0xfeffffff); /* FNC_RETURN */
    assert_stops_at_boundary();

    give_other_state(0x2000, 0x3000, 0);
    poke(HANDLER_SP - W, SECURE_FROM_NON_SECURE);
    assert_stops_at_boundary();
    poke(HANDLER_SP - W, call_in(2)); /* as a Secure gateway leaves it */
    assert_stops_at_boundary();
}

TEST(a_return_address_without_the_thumb_bit_is_damaged)
{
    handler_returning(call_in(2), 0);
    walk();
    assert_ended("first-frame-error", ERR_NOT_AFTER_CALL);
}

TEST(in_thread_mode_exc_return_is_only_a_bad_address)
{
    handler_returning(TO_THREAD_ON_PSP, put_frame(TASK_SP - 32, function(2), IN_THREAD));
    unspool_regs_set(&regs, UNSPOOL_REG_XPSR, IN_THREAD);
    walk();
    assert_ended("first-frame-error", ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

TEST(an_unknown_psp_is_an_error)
{
    handler_returning(TO_THREAD_ON_PSP, 0);
    regs.known &= ~(1u << UNSPOOL_REG_PSP);
    walk();
    assert_ended("first-frame-error", ERR_UNKNOWN_REGISTER);
}

TEST(the_link_register_from_reset_is_the_root_only_at_the_end_of_a_stack)
{
    handler_returning(0xffffffff, 0);
    start_at(function(0), below_end(MAIN, FRAME_WORDS));
    poke(below_end(MAIN, 1), 0xffffffff);
    walk();
    assert_trace(function(0));
    assert_ended("complete", ERR_OK);

    start_at(function(0), below_end(MAIN, 1024));
    poke(below_end(MAIN, 1021), 0xffffffff);
    walk();
    assert_ended("first-frame-error", ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

static void fault_with_frame_at(word psp)
{
    fde(2);
    root_fde(3);
    unspool_regs_from_exception(&regs, TO_THREAD_ON_PSP, HANDLER_SP, psp);
}

TEST(a_walk_may_begin_on_a_handlers_first_instruction)
{
    fault_with_frame_at(put_frame(TASK_SP - 32, function(2), IN_THREAD));
    returns_to(TASK_SP, 3);
    walk();
    assert_trace(function(2), call_in(3));
    assert_false(frames[0].pc_is_return_address);
    assert_int_equal(frames[0].found_by, UNSPOOL_FOUND_BY_CONTEXT);
}

TEST(a_frame_that_was_pushed_outside_ram_is_an_overflow_and_the_scan_starts_at_the_limit)
{
    word limit = stacks[MAIN].range.start;

    fault_with_frame_at(limit - 24);
    poke(limit + 2 * W, as_saved(call_in(2)));
    returns_to(limit + 3 * W, 3);
    config.fallbacks[0] = unspool_guess_scan;
    report();
    assert_output_has("*** stack overflow: stack \"main\" is short by at least 24 bytes\n");
    assert_output_has("#0  0x00000000  (PC lost)\n");
    assert_output_has(text("#1  %s  (guess: stack scan)\n#2  %s  (rests on a guess)\n"
                           "end: recovered (ERR_STACK_OVERFLOW)",
                           shown(call_in(2)), shown(call_in(3))));
}

TEST(a_failed_push_just_below_a_stack_shows_its_overflow_unless_msp_is_on_it)
{
    word limit = stacks[MAIN].range.start;

    fault_with_frame_at(limit - 24);
    unspool_regs_set(&regs, UNSPOOL_REG_CFSR, 1u << 4); /* MSTKERR */
    report();
    assert_output_has("*** stack overflow: stack \"main\" is short by at least 24 bytes\n");

    poke(limit, as_saved(call_in(2)));
    regs.value[UNSPOOL_REG_SP] = stacks[MAIN].range.end;
    report();
    assert_null(strstr(output, "overflow"));
    assert_output_has("end: first-frame-error (ERR_SP_OUTSIDE_STACKS)");
}

TEST(an_old_frame_is_not_believed_when_stacking_failed)
{
    const word failures[] = {1u << 4, 1u << 12, 1u << 20}; /* MSTKERR, STKERR and STKOF */

    fault_with_frame_at(put_frame(TASK_SP - 32, function(2), IN_THREAD));
    unspool_regs_set(&regs, UNSPOOL_REG_SPLIM, TASK_SP - 32);
    for (size_t i = 0; i < UNSPOOL_COUNT(failures); i++) {
        unspool_regs_set(&regs, UNSPOOL_REG_CFSR, failures[i]);
        walk();
        assert_trace(0);
        assert_int_equal(frames[0].found_by, UNSPOOL_FOUND_BY_LOST_FRAME);
    }

    /* A large frame crossed the limit, but the hardware's still fitted. */
    stacks[MAIN].range.start = TASK_SP - 64;
    unspool_regs_set(&regs, UNSPOOL_REG_SPLIM, TASK_SP - 64);
    report();
    assert_output_has("*** stack overflow: stack \"main\"");
    assert_output_has(text("#0  %s\n", shown(function(2))));
}

TEST(a_frame_of_the_wrong_mode_is_not_believed)
{
    handler_returning(TO_HANDLER, 0);
    put_frame(HANDLER_SP, function(2), IN_THREAD);
    walk();
    assert_trace(function(0), 0);
    assert_ended("cfi-error", ERR_NATIVE_READ_KERNELMODE_REGS);
}

TEST(a_handler_with_no_cfi_is_crossed_by_a_guess_that_skips_small_negative_numbers)
{
    handler_returning(TO_THREAD_ON_PSP, put_frame(TASK_SP - 32, function(2), IN_THREAD));
    regs.value[UNSPOOL_REG_PC] = function(10);
    poke(HANDLER_SP - 3 * W, (word)-15);
    returns_to(TASK_SP, 3);
    config.fallbacks[0] = unspool_guess_scan;
    walk();
    assert_trace(function(10), function(2), call_in(3));
    assert_true(frames[1].uncertain && frames[1].crossing == UNSPOOL_CROSSING_TRAP);
}

TEST(a_parked_task_that_has_not_run_has_its_entry_as_pc_without_the_thumb_bit)
{
    static const unspool_slot slots[] = {{UNSPOOL_REG_PC, 24, 4}, {UNSPOOL_REG_XPSR, 28, 4}};
    const unspool_trap_layout parked = {.slots = slots, .slot_count = 2, .size = 32};

    root_fde(2);
    put_frame(TASK_SP - 36, function(2) | 1, IN_THREAD | PADDED);
    assert_code(unspool_regs_from_task(&regs, &parked, &config, TASK_SP - 36), ERR_OK);
    walk();
    assert_trace(function(2));
    assert_int_equal(frames[0].sp, TASK_SP);
}
