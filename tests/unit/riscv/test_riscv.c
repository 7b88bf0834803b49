/* Encodings are binutils', and causes from the privileged specification. */
#include "traps.h"

#define START_SP below_end(MAIN, 256)
#define T0 5
#define T1 6

static bool is_call(uint32_t last_four_bytes)
{
    memcpy(pointer(function(1)), &last_four_bytes, 4);
    return unspool_follows_call(&config, &images[0], function(1) + 4);
}

TEST(every_form_of_call_is_recognised_and_no_jump)
{
    assert_true(is_call(0x000000ef));              /* jal ra */
    assert_true(is_call(0x000002ef));              /* jal t0 */
    assert_true(is_call(0x008300e7));              /* jalr 8(t1) */
    assert_true(is_call(0x97820000));              /* c.jalr a5 */
    assert_int_equal(is_call(0x20050000), W == 4); /* c.jal, or on RV64 c.addiw */
    assert_true(is_call(0xa0820000));              /* cm.jalt 32 */
    assert_false(is_call(0xa07e0000));             /* cm.jt 31 */
    assert_false(is_call(0xb8420000));             /* cm.push */
    assert_false(is_call(0x0000006f));             /* j */
    assert_false(is_call(0x00008067));             /* ret */
    assert_false(is_call(0x87820000));             /* c.jr a5 */
    assert_false(is_call(0x90020000));             /* c.ebreak */
}

static void assert_cause(word cause, word value, const char *words)
{
    unspool_regs_set(&regs, UNSPOOL_REG_CAUSE, cause);
    unspool_regs_set(&regs, UNSPOOL_REG_TVAL, value);
    report();
    assert_output_has(words);
}

TEST(causes_are_put_in_words)
{
    static const struct {
        word cause;
        const char *words;
    } with_address[] = {
        {0, "misaligned address: fetch from"}, {1, "access fault: fetch from"},
        {4, "misaligned address: read of"},    {5, "access fault: read of"},
        {6, "misaligned address: write to"},   {7, "access fault: write to"},
        {12, "page fault: fetch from"},        {13, "page fault: read of"},
        {15, "page fault: write to"},
    };

    for (size_t i = 0; i < UNSPOOL_COUNT(with_address); i++) {
        assert_cause(with_address[i].cause, 0x1234,
                     text("*** %s %s (", with_address[i].words, shown(0x1234)));
        assert_cause(with_address[i].cause, 0,
                     text("*** %s %s or an unreported address (", with_address[i].words, shown(0)));
    }
    assert_cause(2, 0xffff, "*** illegal instruction: 0xffff (cause 0x2)\n");
    assert_cause(2, 0, "*** illegal instruction (cause 0x2)\n");
    assert_cause(3, 1, "*** breakpoint (");
    assert_cause(11, 1, "*** environment call (");
    assert_cause(18, 1, "*** software check (");
    assert_cause(19, 1, "*** hardware error (");
    assert_cause(37, 1, "*** exception (cause 0x25)");
    assert_cause((word)1 << (8 * W - 1) | 7, 1, "*** interrupt 7 (");
}

TEST(a_store_just_below_the_stack_is_an_overflow)
{
    start_at(function(0), stacks[MAIN].range.start);
    assert_cause(7, stacks[MAIN].range.start - 8, "stack \"main\" is short by at least 8 bytes");
}

TEST(a_fault_on_the_guard_of_an_unknown_stack_is_no_overflow_of_the_next)
{
    word sp = stacks[MAIN].range.start - 8192;

    start_at(function(0), sp);
    assert_cause(7, sp, "*** access fault");
    assert_null(strstr(output, "overflow"));
}

static bool read_nothing(void *context, word address, void *buffer, size_t size)
{
    (void)context, (void)address, (void)buffer, (void)size;
    return false;
}

TEST(an_unreported_address_is_no_overflow_of_a_stack_near_zero)
{
    start_at(function(0), 0x50);
    stacks[MAIN].range = (unspool_range){0x40, 0x400};
    config.port.read = read_nothing;
    assert_cause(7, 8, "stack \"main\" is short by at least 56 bytes");
    assert_cause(7, 0, "or an unreported address");
    assert_null(strstr(output, "overflow"));
}

TEST(a_stray_access_below_a_stack_that_no_push_could_make_is_no_overflow)
{
    start_at(function(0), 0x3c0);
    stacks[MAIN].range = (unspool_range){0x40, 0x400};
    config.port.read = read_nothing;
    assert_cause(5, 0x3c, "access fault");
    assert_null(strstr(output, "overflow"));
}

TEST(sstatus_tells_user_code_too)
{
    start_at(0x8000, 0x7000);
    unspool_regs_set(&regs, UNSPOOL_REG_SSTATUS, 0x100);
    walk();
    assert_ended("first-frame-error", ERR_NATIVE_NO_PID_PAGE_MAPPING);
    unspool_regs_set(&regs, UNSPOOL_REG_SSTATUS, 0);
    walk();
    assert_ended("foreign-mode", ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

#if UNSPOOL_RISCV_XLEN == 64
TEST(user_code_of_32_bits_is_reported_and_not_walked)
{
    start_at(0xffffffff80008000, 0xffffffff80007000);
    unspool_regs_set(&regs, UNSPOOL_REG_SSTATUS, (word)1 << 32);
    report();
    assert_output_has(
        text("--- 32-bit code, not walked: pc %s, sp %s\nend: foreign-mode (ERR_COMPAT_MODE)",
             shown(0x80008000), shown(0x80007000)));
}
#endif

TEST(a_signal_frame_may_give_the_pc_by_any_of_its_columns)
{
    const int columns[] = {64, 4096 + 0x341, 4096 + 0x141};

    for (size_t i = 0; i < UNSPOOL_COUNT(columns); i++) {
        reset_world();
        cie(.augmentation = "zRS");
        fde(0);
        cfi(DW_CFA_offset_extended, columns[i], 2, DW_CFA_offset_extended, 4096 + 0x100, 3);
        start_at(function(0), returns_to(START_SP, 1) - FRAME_WORDS * W);
        poke(START_SP + 2 * W, function(2));
        poke(START_SP + W, 0x100);
        assert_code(step(), ERR_OK);
        assert_int_equal(reg(UNSPOOL_REG_PC), function(2));
        assert_int_equal(reg(RA), call_in(1));
        assert_int_equal(reg(UNSPOOL_REG_SSTATUS), 0x100);
    }
}

/* Gives the size of a save helper's frame at `next`, whose CFI has the whole frame throughout. */
static word helper_frame(uint32_t previous, uint32_t next, word t1)
{
    reset_world();
    cie(.return_column = T0, .no_instructions = true);
    cfi(DW_CFA_def_cfa, SP, W == 8 ? 112 : 64);
    fde(0);
    memcpy(pointer(function(0)), (uint32_t[]){previous, next}, 8);
    start_at(function(0) + 4, START_SP);
    unspool_regs_set(&regs, T0, call_in(1));
    unspool_regs_set(&regs, T1, t1);
    assert_code(step(), ERR_OK);
    return reg(SP) - START_SP;
}

TEST(libgccs_cfi_for_the_save_helpers_is_mended)
{
    const word whole = W == 8 ? 112 : 64;

    assert_int_equal(helper_frame(0, W == 8 ? 0x7159 : 0x7139, 16), 0); /* an entry */
    assert_int_equal(helper_frame(0, W == 8 ? 0xf9010113 : 0xfc010113, 16), 0);
    assert_int_equal(helper_frame(0, 0x40610133, -16), whole);              /* sub sp,sp,t1 */
    assert_int_equal(helper_frame(0x40610133, 0x8282, -16), whole - 16);    /* then jr t0 */
    assert_int_equal(helper_frame(0x00610133, 0x00028067, 32), whole - 32); /* add sp,sp,t1 */
    assert_int_equal(helper_frame(0x911a0000, 0x8282, 32), whole - 32);
    assert_int_equal(helper_frame(0, 0x8282, 32), whole);
}
