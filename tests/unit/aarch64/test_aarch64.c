/* Encodings are from the Arm ARM and from aadwarf64. */
#include "traps.h"

#define START_SP below_end(MAIN, 256)
#define SIGNATURE 0x002d000000000000
enum {
    SET_RA_STATE = 0x2b,
    NEGATE_RA_STATE_WITH_PC = 0x2c,
    NEGATE_RA_STATE = 0x2d
};
enum {
    RA_SIGN_STATE = 34,
    VG = 46
};

static ErrorCode step_with_signed_return(word offset)
{
    config.arch.address_bits = 48;
    start_at(function(0) + offset, START_SP);
    poke(START_SP + 3 * W, call_in(1) | SIGNATURE);
    return step();
}

static void assert_signed_from_4_to_8(void)
{
    assert_code(step_with_signed_return(0), ERR_NATIVE_NO_PID_PAGE_MAPPING);
    assert_code(step_with_signed_return(4), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), call_in(1));
    assert_code(step_with_signed_return(8), ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

TEST(both_negate_opcodes_toggle_signing_with_either_key)
{
    for (int i = 0; i < 4; i++) {
        int opcode = i % 2 ? NEGATE_RA_STATE : NEGATE_RA_STATE_WITH_PC;

        reset_world();
        cie(.augmentation = i / 2 ? "zRB" : "zR");
        fde(0);
        cfi(DW_CFA_advance_loc, 4, opcode, DW_CFA_advance_loc, 4, opcode);
        assert_signed_from_4_to_8();
    }
}

TEST(set_ra_state_sets_it)
{
    fde(0);
    bytes(DW_CFA_advance_loc + 4, SET_RA_STATE, 2, 0x7c, DW_CFA_advance_loc + 4, SET_RA_STATE, 0,
          0);
    assert_signed_from_4_to_8();
}

TEST(the_signing_state_may_be_given_by_a_rule)
{
    fde(0);
    for (int is_signed = 1; is_signed >= 0; is_signed--) {
        cfi(DW_CFA_advance_loc, 4, DW_CFA_val_expression, RA_SIGN_STATE);
        expression(DW_OP_lit0 + is_signed);
    }
    assert_signed_from_4_to_8();
}

TEST(remember_state_includes_the_signing_state)
{
    fde(0);
    cfi(DW_CFA_advance_loc, 4, DW_CFA_remember_state, NEGATE_RA_STATE);
    cfi(DW_CFA_advance_loc, 4, DW_CFA_restore_state);
    assert_signed_from_4_to_8();
}

TEST(stripping_follows_the_address_size_and_the_half)
{
    const word kernel = 0xffffffc000081000;

    fde(0);
    cfi(NEGATE_RA_STATE);
    images[1].code = (unspool_range){kernel - 0x1000, kernel + 0x1000};
    images[1].execute_only = true; /* nothing is mapped there */
    config.image_count = 2;
    config.arch.address_bits = 39;
    start_at(function(0), START_SP);
    poke(START_SP + 3 * W, kernel ^ 0x5a21348000000000);
    assert_code(step(), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), kernel);
}

TEST(guesses_and_parked_tasks_strip_too)
{
    fde(0);
    config.arch.address_bits = 48;
    config.fallbacks[0] = unspool_guess_wild_call;
    start_at(0, START_SP);
    unspool_regs_set(&regs, RA, call_in(1) | SIGNATURE);
    assert_code(step(), ERR_OK);
    assert_int_equal(reg(UNSPOOL_REG_PC), call_in(1));

    start_at(call_in(1) | SIGNATURE, START_SP);
    regs.pc_is_return_address = true;
    walk();
    assert_int_equal(frames[0].pc, call_in(1));
}

TEST(vg_is_offered_to_expressions_in_every_frame_and_must_be_known)
{
    fde(0);
    fde(1);
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_breg31, 16, DW_OP_bregx, VG, 0, DW_OP_lit16, DW_OP_mul, DW_OP_plus);
    root_fde(2);
    start_at(function(0), START_SP);
    poke(returns_to(START_SP, 1) + 16 + 4 * 16 - W, call_in(2));
    walk();
    assert_ended("cfi-error", ERR_UNKNOWN_REGISTER);
    config.arch.vector_granule = 4;
    walk();
    assert_trace(function(0), call_in(1), call_in(2));
    config.arch.vector_granule = 2;
    unspool_regs_set(&regs, UNSPOOL_REG_VG, 4);
    walk();
    assert_ended("complete", ERR_OK);
}

TEST(a_signal_frame_may_give_both_the_pc_and_the_link_register)
{
    static const int columns[] = {32, 33};

    for (int i = 0; i < 3; i++) {
        reset_world();
        cie(.augmentation = "zRS", .return_column = i < 2 ? columns[i] : RA);
        fde(0);
        cfi(DW_CFA_offset, RA, 2, DW_CFA_offset, columns[i % 2], 1);
        start_at(function(0), START_SP);
        poke(START_SP + 3 * W, function(1));
        poke(START_SP + 2 * W, call_in(2));
        assert_code(step(), ERR_OK);
        assert_int_equal(reg(UNSPOOL_REG_PC), function(1));
        assert_int_equal(reg(RA), call_in(2));
    }
}

struct banked_frame {
    word pc, spsr, sp_el[3];
};

static const unspool_slot banked_slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_PC, struct banked_frame, pc),
    UNSPOOL_SLOT(UNSPOOL_REG_SPSR, struct banked_frame, spsr),
    UNSPOOL_SLOT(UNSPOOL_REG_SP_EL0, struct banked_frame, sp_el),
};

enum {
    EL0T = 0,
    EL1T = 4,
    EL1H = 5,
    EL2T = 8,
    EL2H = 9,
    EL3T = 12,
    EL3H = 13
};

/* Zero if it is unknown. */
static word sp_across_trap(word from, word to, size_t slot_count)
{
    reset_world();
    declare_stub();
    layout.slots = banked_slots;
    layout.slot_count = slot_count;
    layout.size = 48;
    *(struct banked_frame *)pointer(START_SP) = (struct banked_frame){function(1), from, {1, 2, 3}};
    start_at(call_in(STUB), START_SP);
    regs.pc_is_return_address = true;
    unspool_regs_set(&regs, UNSPOOL_REG_SPSR, to);
    assert_code(step(), ERR_OK);
    return is_known(UNSPOOL_REG_SP) ? reg(UNSPOOL_REG_SP) : 0;
}

TEST(spsr_chooses_among_the_saved_stack_pointers)
{
    assert_int_equal(sp_across_trap(EL0T, EL3H, 3), 1);
    assert_int_equal(sp_across_trap(EL1T, EL3H, 3), 1);
    assert_int_equal(sp_across_trap(EL2T, EL3H, 3), 1);
    assert_int_equal(sp_across_trap(EL3T, EL3H, 3), 1);
    assert_int_equal(sp_across_trap(EL1H, EL3H, 3), 2);
    assert_int_equal(sp_across_trap(EL2H, EL3H, 3), 3);
    assert_int_equal(sp_across_trap(EL3H, EL3H, 3), START_SP + 48);
}

TEST(the_frames_end_is_not_taken_for_another_levels_sp)
{
    assert_int_equal(sp_across_trap(EL1H, EL1H, 2), START_SP + 48);
    assert_int_equal(sp_across_trap(EL1T, EL1H, 2), 0);
    assert_int_equal(sp_across_trap(EL0T, EL1H, 2), 0);
    assert_int_equal(sp_across_trap(EL1H, EL2H, 2), 0);
}

TEST(aarch32_in_the_first_context_gives_its_pc_and_its_modes_sp)
{
    static const word sp_of_mode[][2] = {{0x10, 13}, {0x11, 29}, {0x12, 17}, {0x13, 19},
                                         {0x17, 21}, {0x1a, 15}, {0x1b, 23}, {0x1f, 13}};

    start_at(0xdead00008000, START_SP);
    for (unsigned n = 0; n < 31; n++)
        unspool_regs_set(&regs, n, 0xdead00007000 + n);
    for (size_t i = 0; i < UNSPOOL_COUNT(sp_of_mode); i++) {
        unspool_regs_set(&regs, UNSPOOL_REG_SPSR, sp_of_mode[i][0]);
        walk();
        assert_int_equal(result.frame_count, 0);
        assert_ended("foreign-mode", ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE);
        assert_int_equal(result.address, 0x8000);
        assert_int_equal(result.foreign_sp, 0x7000 + sp_of_mode[i][1]);
    }
}

TEST(aarch32_at_either_kind_of_crossing_keeps_the_frames_before_it)
{
    for (int by_cfi = 0; by_cfi < 2; by_cfi++) {
        reset_world();
        fde(0);
        start_at(function(0), START_SP);
        put_trap_frame(returns_to(START_SP, STUB), 0x8000, 0)->mode = 0x10;
        if (by_cfi) {
            cie(.augmentation = "zRS");
            fde(STUB);
            cfi(DW_CFA_offset, RA, 3, DW_CFA_offset_extended, UNSPOOL_COLUMN_SPSR, 1);
        } else {
            declare_stub();
        }
        walk();
        assert_trace(function(0), call_in(STUB));
        assert_ended("foreign-mode", ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE);
        assert_int_equal(result.address, 0x8000);
    }
}

static bool is_call(uint32_t instruction, word offset)
{
    memcpy(pointer(function(1) + offset), &instruction, 4);
    return unspool_follows_call(&config, &images[0], function(1) + offset + 4);
}

TEST(calls_are_told_from_other_branches)
{
    assert_true(is_call(0x97ffffff, 0));  /* bl .-4 */
    assert_true(is_call(0xd63f0220, 0));  /* blr x17 */
    assert_true(is_call(0xd73f0822, 0));  /* blraa x1, x2 */
    assert_true(is_call(0xd63f0c3f, 0));  /* blrabz x1 */
    assert_false(is_call(0x17ffffff, 0)); /* b .-4 */
    assert_false(is_call(0xd61f0220, 0)); /* br x17 */
    assert_false(is_call(0xd71f0822, 0)); /* braa x1, x2 */
    assert_false(is_call(0xd65f03c0, 0)); /* ret */
    assert_false(is_call(0x97ffffff, 2));
    assert_false(unspool_follows_call(&config, &images[0], function(0)));
}

static void assert_cause(word esr, const char *expected)
{
    unspool_regs_set(&regs, UNSPOOL_REG_ESR, esr);
    unspool_regs_set(&regs, UNSPOOL_REG_FAR, 0xdead0000);
    report();
    assert_output_has(text("*** %s", expected));
}

TEST(esr_and_far_in_words)
{
    assert_cause(0x96000005,
                 "data abort: read of 0x00000000dead0000 (translation fault, ESR 0x96000005)\n");
    assert_cause(0x9200004f, "data abort: write to 0x00000000dead0000 (permission fault,");
    assert_cause(0x96000021, "data abort: read of 0x00000000dead0000 (alignment fault,");
    assert_cause(0x96000147, "data abort: cache maintenance of 0x00000000dead0000");
    assert_cause(0x96000410, "data abort (external abort, ESR 0x96000410)\n");
    assert_cause(0x8600000b, "instruction abort: fetch from 0x00000000dead0000 (access flag");
    assert_cause(0x8a000000, "PC alignment fault: fetch from 0x00000000dead0000");
    assert_cause(0x02000000, "undefined instruction (ESR 0x2000000)\n");
    assert_cause(0x72000000, "pointer authentication failure");
    assert_cause(0xbe000000, "SError");
    assert_cause(0xf2000001, "breakpoint");
    for (word class = 0; class < 64; class ++) {
        assert_cause(class << 26 | 1u << 25, "");
        assert_output_has(text("ESR 0x%x)\n", (unsigned)(class << 26 | 1u << 25)));
        assert_cause(0x96000000 | class, "data abort: read of");
    }
}

TEST(a_push_that_faults_below_the_stack_is_an_overflow_although_sp_is_on_it)
{
    start_at(function(0), stacks[MAIN].range.start + 16);
    unspool_regs_set(&regs, UNSPOOL_REG_ESR, 0x96000047);
    unspool_regs_set(&regs, UNSPOOL_REG_FAR, stacks[MAIN].range.start - 48);
    report();
    assert_output_has("*** stack overflow: stack \"main\" is short by at least 48 bytes\n");
    regs.value[UNSPOOL_REG_SP] = START_SP;
    report();
    assert_null(strstr(output, "overflow"));
}

TEST(a_trap_instruction_that_ends_its_function_is_looked_up_inside_itself)
{
    root_fde(0);
    start_at(function(1), START_SP);
    unspool_regs_set(&regs, UNSPOOL_REG_ESR, 0x56000000);
    walk();
    assert_ended("complete", ERR_OK);
}

TEST(a_32_bit_context_keeps_its_sp_though_its_pc_looks_privileged)
{
    fde(0);
    images[0].privileged = true;
    start_at(function(0), below_end(MAIN, 64));
    unspool_regs_set(&regs, UNSPOOL_REG_SPSR, 0x10);
    unspool_regs_set(&regs, 13, 0x7000);
    walk();
    assert_ended("foreign-mode", ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE);
    assert_int_equal(result.foreign_sp, 0x7000);
}

TEST(a_null_call_from_user_code_is_not_in_a_privileged_image_at_zero)
{
    root_fde(1);
    images[1] = (unspool_image){.code = {0, 0x1000}, .privileged = true};
    config.image_count = 2;
    config.fallbacks[0] = unspool_guess_wild_call;
    start_at(0, below_end(MAIN, 64));
    unspool_regs_set(&regs, UNSPOOL_REG_LR, call_in(1));
    unspool_regs_set(&regs, UNSPOOL_REG_SPSR, 0);
    walk();
    assert_trace(0, call_in(1));
}

TEST(traps_on_one_stack_do_not_make_the_walk_forget_another)
{
    word a = below_end(MAIN, 200), b = below_end(IRQ, 200), c = below_end(THIRD, 200);
    word pc = call_in(STUB);

    declare_stub();
    layout.settled = (unspool_range){function(STUB), function(STUB + 1)};
    start_at(pc, a);
    put_trap_frame(a, pc, b);
    for (int i = 0; i < 3; i++)
        put_trap_frame(b + i * 64, pc, b + i * 64 + 64);
    put_trap_frame(b + 192, pc, c);
    put_trap_frame(c, pc, a);
    walk();
    assert_code(result.code, ERR_NO_PROGRESS);
    assert_int_equal(result.frame_count, 6);
}
