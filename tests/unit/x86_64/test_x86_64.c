/* Encodings and frames are from the Intel SDM. */
#include "traps.h"

#define START_SP below_end(MAIN, 256)

TEST(hardware_frames_with_and_without_an_error_code_give_pc_and_sp_unadjusted)
{
    static const unspool_slot slots[] = {
        {UNSPOOL_REG_RIP, 0, 8}, {UNSPOOL_REG_CS, 8, 2}, {UNSPOOL_REG_RSP, 24, 8}};

    for (int64_t error_code = 0; error_code <= 8; error_code += 8) {
        word frame;

        reset_world();
        fde(0);
        root_fde(1);
        declare_stub();
        layout.slots = slots;
        layout.slot_count = 3;
        layout.frame_offset = error_code;
        start_at(function(0), below_end(IRQ, 16));
        frame = returns_to(below_end(IRQ, 16), STUB) + (word)error_code;
        poke(frame, function(1));
        poke(frame + 24, START_SP + 8);
        walk();
        assert_trace(function(0), call_in(STUB), function(1));
        assert_int_equal(frames[2].sp, START_SP + 8);
        assert_ended("complete", ERR_OK);
    }
}

TEST(compat_selectors_are_configured_and_not_assumed)
{
    start_at(0xdead00008000, 0xdead00007000);
    unspool_regs_set(&regs, UNSPOOL_REG_CS, 0x23); /* Linux's */
    walk();
    assert_code(result.code, ERR_NATIVE_NO_PID_PAGE_MAPPING);

    config.arch.compat_selectors[3] = 0x48;
    unspool_regs_set(&regs, UNSPOOL_REG_CS, 0x5555004b);
    walk();
    assert_int_equal(result.frame_count, 0);
    assert_ended("foreign-mode", ERR_NATIVE_X64_32BIT_COMPAT_MODE);
    assert_int_equal(result.address, 0x8000);
    assert_int_equal(result.foreign_sp, 0x7000);
}

TEST(compat_mode_at_either_kind_of_crossing_keeps_the_frames_before_it)
{
    for (int by_cfi = 0; by_cfi < 2; by_cfi++) {
        reset_world();
        config.arch.compat_selectors[0] = 0x23;
        fde(0);
        start_at(function(0), START_SP);
        put_trap_frame(returns_to(START_SP, STUB), 0x8000, 0x7000)->mode = 0x23;
        if (by_cfi) {
            cie(.augmentation = "zRS");
            fde(STUB);
            cfi(DW_CFA_offset, RA, 3, DW_CFA_offset, SP, 2, DW_CFA_offset, 51, 1);
        } else {
            declare_stub();
        }
        report();
        assert_output_has(text("#1  %s\n--- 32-bit code, not walked: pc %s, sp %s\n"
                               "end: foreign-mode (ERR_NATIVE_X64_32BIT_COMPAT_MODE)\n",
                               shown(call_in(STUB)), shown(0x8000), shown(0x7000)));
    }
}

TEST(the_plts_expression_depends_on_the_pc)
{
    fde(0);
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_breg7, 8, DW_OP_breg16, 0, DW_OP_lit15, DW_OP_and, DW_OP_lit11, DW_OP_ge,
               DW_OP_lit3, DW_OP_shl, DW_OP_plus);
    poke(START_SP, call_in(1));
    poke(START_SP + 8, call_in(2));
    start_at(function(0) + 16 + 6, START_SP);
    assert_code(step(), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), call_in(1));
    start_at(function(0) + 16 + 11, START_SP);
    assert_code(step(), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), call_in(2));
}

TEST(a_return_column_with_no_rule_is_invalid)
{
    cie(.no_instructions = true);
    cfi(DW_CFA_def_cfa, SP, 8);
    fde(0);
    assert_code(step(), ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(the_signing_opcodes_mean_nothing_here)
{
    fde(0);
    cfi(DW_CFA_GNU_window_save);
    assert_code(step(), ERR_CFI_UNSUPPORTED);
}

/* At the very start of the image, where there is nothing before it to read. */
static bool ends_in_call(const int64_t *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *(uint8_t *)pointer(function(0) + i) = (uint8_t)list[i];
    return unspool_follows_call(&config, &images[0], function(0) + count);
}

TEST(every_form_of_call_is_recognised)
{
    assert_true(ends_in_call(LIST(0xe8, 1, 2, 3, 4)));             /* call rel32 */
    assert_true(ends_in_call(LIST(0xff, 0xd0)));                   /* call *%rax */
    assert_true(ends_in_call(LIST(0x3e, 0x41, 0xff, 0xd4)));       /* notrack call *%r12 */
    assert_true(ends_in_call(LIST(0xff, 0x10)));                   /* call *(%rax) */
    assert_true(ends_in_call(LIST(0xff, 0x14, 0x24)));             /* call *(%rsp) */
    assert_true(ends_in_call(LIST(0xff, 0x55, 8)));                /* call *8(%rbp) */
    assert_true(ends_in_call(LIST(0xff, 0x54, 0x24, 8)));          /* call *8(%rsp) */
    assert_true(ends_in_call(LIST(0xff, 0x15, 1, 2, 3, 4)));       /* call *disp(%rip) */
    assert_true(ends_in_call(LIST(0xff, 0x90, 1, 2, 3, 4)));       /* call *disp(%rax) */
    assert_true(ends_in_call(LIST(0xff, 0x14, 0xc5, 1, 2, 3, 4))); /* call *disp(,%rax,8) */
    assert_true(ends_in_call(LIST(0xff, 0x94, 0x24, 1, 2, 3, 4))); /* call *disp(%rsp) */

    assert_false(ends_in_call(LIST(0xe9, 1, 2, 3, 4)));       /* jmp rel32 */
    assert_false(ends_in_call(LIST(0xff, 0xe0)));             /* jmp *%rax */
    assert_false(ends_in_call(LIST(0xe8, 1, 2, 3, 4, 0x90))); /* one past a call */
    assert_false(ends_in_call(LIST(0xff, 0x15, 1, 2)));       /* in the middle of one */
    assert_false(ends_in_call(LIST(0xc3)));
}

static void assert_cause(word vector, word error_code, const char *expected)
{
    unspool_regs_set(&regs, UNSPOOL_REG_VECTOR, vector);
    unspool_regs_set(&regs, UNSPOOL_REG_ERROR_CODE, error_code);
    unspool_regs_set(&regs, UNSPOOL_REG_CR2, 0xdead0000);
    report();
    assert_output_has(text("*** %s", expected));
}

TEST(vector_error_code_and_cr2_in_words)
{
    assert_cause(
        14, 0x00,
        "page fault: read of 0x00000000dead0000 (not present, vector 14, error code 0x0)\n");
    assert_cause(14, 0x03, "page fault: write to 0x00000000dead0000 (not permitted,");
    assert_cause(14, 0x19, "page fault: fetch from 0x00000000dead0000 (reserved bit set,");
    assert_cause(13, 0x28, "general protection fault (vector 13, error code 0x28)\n");
    assert_cause(8, 0, "double fault: CR2 is 0x00000000dead0000 (vector 8, error code 0x0)\n");
    assert_cause(6, 0x55, "invalid opcode (vector 6)\n");
    assert_cause(0, 0, "divide error (vector 0)\n");
    assert_cause(200, 0, "interrupt (vector 200)\n");
    for (unsigned vector = 0; vector < 32; vector++) {
        assert_cause(vector, 0, "");
        assert_output_has(text("vector %u", vector));
    }
    regs.value[UNSPOOL_REG_PC] = 0xdead0000;
    assert_cause(14, 0, "page fault: fetch from");
}

TEST(a_trap_instruction_that_ends_its_function_is_looked_up_inside_itself)
{
    root_fde(0);
    start_at(function(1), START_SP);
    unspool_regs_set(&regs, UNSPOOL_REG_VECTOR, 3);
    walk();
    assert_ended("complete", ERR_OK);
}

TEST(a_row_that_waits_for_the_second_of_two_pops_is_mended)
{
    fde(0);
    cfi(DW_CFA_advance_loc, 2, DW_CFA_def_cfa_offset, 2 * W, DW_CFA_advance_loc, 1,
        DW_CFA_def_cfa_offset, W);
    memcpy(pointer(function(0)), "\x58\x59\x5b\xc3", 4); /* pop rax, rcx and rbx; ret */
    for (int popped = 0; popped < 4; popped++) {
        start_at(function(0) + popped, START_SP + popped * W);
        returns_to(START_SP, 1);
        assert_code(step(), ERR_OK);
        assert_int_equal(reg(UNSPOOL_REG_SP), START_SP + 4 * W);
    }
}

TEST(flags_that_inline_assembly_has_pushed_are_allowed_for_once)
{
    /* pushf; pop rax | pushf; pop r9 | pushf; pop (rdi) | push rax; popf */
    static const char *const pairs[] = {"\x9c\x58", "\x9c\x41\x59", "\x9c\x8f\x07", "\x50\x9d"};

    for (size_t run = 0; run < 2 * UNSPOOL_COUNT(pairs); run++) {
        const char *code = pairs[run / 2];
        int length = (int)strlen(code);

        reset_world();
        fde(0);
        if (run % 2)
            cfi(DW_CFA_advance_loc, 1, DW_CFA_def_cfa_offset, 5 * W, DW_CFA_advance_loc, length - 1,
                DW_CFA_def_cfa_offset, 4 * W);
        memcpy(pointer(function(0)), code, length);
        returns_to(START_SP, 1);
        for (int at = 0; at <= length; at += at ? length - 1 : 1) {
            start_at(function(0) + at, START_SP - (at == 1) * W);
            assert_code(step(), ERR_OK);
            assert_int_equal(reg(UNSPOOL_REG_SP), START_SP + 4 * W);
        }
    }
}

TEST(a_realigned_frames_rules_end_once_the_frame_pointer_is_the_callers_again)
{
    for (int has_left = 0; has_left < 2; has_left++) {
        word frame_size = (has_left ? 2 : 30) * W, fp = START_SP + 20 * W;

        reset_world();
        fde(0);
        cfi(DW_CFA_def_cfa_offset, frame_size, DW_CFA_expression, FP);
        expression(DW_OP_breg0 + FP, 0);
        cfi(DW_CFA_expression, SAVED);
        expression(DW_OP_breg0 + FP, -W);
        poke(START_SP + frame_size - W, call_in(1));
        poke(fp, 1000);
        poke(fp - W, 2000);
        start_at(function(0), START_SP);
        unspool_regs_set(&regs, FP, fp);
        unspool_regs_set(&regs, SAVED, 111);
        assert_code(step(), ERR_OK);
        assert_int_equal(reg(FP), has_left ? fp : 1000);
        assert_int_equal(reg(SAVED), has_left ? 111 : 2000);
    }
}
