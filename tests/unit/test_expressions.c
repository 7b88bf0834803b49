/* DWARF expressions. Expected values follow DWARF 5, 2.5.1. */
#include "assembler.h"

#define START_SP below_end(MAIN, 64)
#define MOST_NEGATIVE ((word)1 << (8 * W - 1))

/* Makes the expression the value of a column. It starts with the CFA on the stack. */
static ErrorCode evaluate(unsigned column, const int64_t *list, size_t count)
{
    reset_assembler();
    fde(0);
    cfi(DW_CFA_val_expression, column);
    put_expression(list, count);
    returns_to(START_SP, 1);
    unspool_regs_set(&regs, SCRATCH, 1000);
    return step();
}

#define assert_gives(expected, ...)                                                                \
    do {                                                                                           \
        assert_code(evaluate(SAVED, LIST(__VA_ARGS__)), ERR_OK);                                   \
        assert_int_equal(reg(SAVED), (word)(expected));                                            \
    } while (0)

/* That fails the step only if it needs the value. */
#define assert_fails(code, ...)                                                                    \
    do {                                                                                           \
        assert_code(evaluate(SAVED, LIST(__VA_ARGS__)), ERR_OK);                                   \
        assert_false(is_known(SAVED));                                                             \
        assert_code(evaluate(SP, LIST(__VA_ARGS__)), code);                                        \
        assert_code(evaluate(RA, LIST(__VA_ARGS__)), code);                                        \
    } while (0)

#define assert_binary(a, op, b, expected)                                                          \
    assert_gives(expected, DW_OP_consts, (unspool_sword)(a), DW_OP_consts, (unspool_sword)(b), op)

TEST(literals_and_constants)
{
    for (int i = 0; i < 32; i++)
        assert_gives(i, DW_OP_lit0 + i);
    assert_gives(0xfe, DW_OP_const1u, 0xfe);
    assert_gives(-2, DW_OP_const1s, -2);
    assert_gives(0xfedc, DW_OP_const2u, 0xfedc);
    assert_gives(-300, DW_OP_const2s, -300);
    assert_gives(0xfedcba98, DW_OP_const4u, 0xfedcba98);
    assert_gives(-70000, DW_OP_const4s, -70000);
    assert_gives(0x123456789abcdef0, DW_OP_const8u, 0x123456789abcdef0);
    assert_gives(-0x123456789a, DW_OP_const8s, -0x123456789a);
    assert_gives(12857, DW_OP_constu, 12857);
    assert_gives(-1, DW_OP_constu, -1);
    assert_gives(-129, DW_OP_consts, -129);
    assert_gives(INT64_MIN, DW_OP_consts, INT64_MIN);
}

TEST(addresses_move_with_the_image)
{
    images[0].load_bias = 0x100;
    assert_gives(0x2100, DW_OP_addr, 0x2000);
    assert_gives(function(5), DW_OP_GNU_encoded_addr, DW_EH_PE_pcrel | DW_EH_PE_sdata4,
                 (int64_t)function(5));
    assert_fails(ERR_EXPRESSION_INVALID, DW_OP_GNU_encoded_addr, 0x07, 0);
}

TEST(registers)
{
    assert_gives(1000, DW_OP_reg0 + SCRATCH);
    assert_gives(1000, DW_OP_regx, SCRATCH);
    assert_gives(900, DW_OP_breg0 + SCRATCH, -100);
    assert_gives(1100, DW_OP_bregx, SCRATCH, 100);
    assert_gives(START_SP + 8, DW_OP_breg0 + SP, 8);
    assert_fails(ERR_UNKNOWN_REGISTER, DW_OP_breg0 + SAVED_TOO, 0);
    assert_fails(ERR_UNKNOWN_REGISTER, DW_OP_bregx, VECTOR_COLUMN, 0);
}

TEST(stack_operations)
{
#define ONE_TWO_THREE DW_OP_lit1, DW_OP_lit2, DW_OP_lit3
    assert_gives(6, ONE_TWO_THREE, DW_OP_dup, DW_OP_plus);
    assert_gives(2, ONE_TWO_THREE, DW_OP_drop);
    assert_gives(2, ONE_TWO_THREE, DW_OP_over);
    assert_gives(3, ONE_TWO_THREE, DW_OP_pick, 0);
    assert_gives(1, ONE_TWO_THREE, DW_OP_pick, 2);
    assert_gives(2, ONE_TWO_THREE, DW_OP_swap);
    assert_gives(3, ONE_TWO_THREE, DW_OP_swap, DW_OP_drop);
    assert_gives(2, ONE_TWO_THREE, DW_OP_rot);
    assert_gives(1, ONE_TWO_THREE, DW_OP_rot, DW_OP_drop);
    assert_gives(3, ONE_TWO_THREE, DW_OP_rot, DW_OP_drop, DW_OP_drop);
    assert_gives(3, ONE_TWO_THREE, DW_OP_nop);
}

TEST(arithmetic)
{
    assert_gives(5, DW_OP_consts, -5, DW_OP_abs);
    assert_gives(5, DW_OP_lit5, DW_OP_abs);
    assert_gives(-5, DW_OP_lit5, DW_OP_neg);
    assert_gives(-6, DW_OP_lit5, DW_OP_not);
    assert_gives(205, DW_OP_lit5, DW_OP_plus_uconst, 200);
    assert_binary(12, DW_OP_and, 10, 8);
    assert_binary(12, DW_OP_or, 10, 14);
    assert_binary(12, DW_OP_xor, 10, 6);
    assert_binary(12, DW_OP_plus, -20, -8);
    assert_binary(12, DW_OP_minus, 20, -8);
    assert_binary(12, DW_OP_mul, -3, -36);
}

TEST(division_is_signed_and_the_modulus_is_not)
{
    static const unspool_sword values[] = {1, -1, 2, 7, -7, 1000003, INT32_MAX, -INT32_MAX};

    for (size_t a = 0; a < UNSPOOL_COUNT(values); a++) {
        for (size_t b = 0; b < UNSPOOL_COUNT(values); b++) {
            assert_binary(values[a], DW_OP_div, values[b], values[a] / values[b]);
            assert_binary(values[a], DW_OP_mod, values[b], (word)values[a] % (word)values[b]);
        }
    }
    assert_binary(MOST_NEGATIVE, DW_OP_div, -1, MOST_NEGATIVE);
    assert_fails(ERR_EXPRESSION_DIVIDE_BY_ZERO, DW_OP_lit1, DW_OP_lit0, DW_OP_div);
    assert_fails(ERR_EXPRESSION_DIVIDE_BY_ZERO, DW_OP_lit1, DW_OP_lit0, DW_OP_mod);
}

TEST(shifts_of_any_distance)
{
    assert_binary(3, DW_OP_shl, 4, 48);
    assert_binary(-16, DW_OP_shr, 2, (word)-16 / 4);
    assert_binary(-16, DW_OP_shra, 2, -4);
    assert_binary(16, DW_OP_shra, 2, 4);
    assert_binary(3, DW_OP_shl, 8 * W, 0);
    assert_binary(-3, DW_OP_shr, 8 * W, 0);
    assert_binary(-3, DW_OP_shra, 1000, -1);
}

TEST(comparisons_are_signed)
{
    for (int a = -1; a <= 1; a++) {
        assert_binary(a, DW_OP_lt, 0, a < 0);
        assert_binary(a, DW_OP_le, 0, a <= 0);
        assert_binary(a, DW_OP_gt, 0, a > 0);
        assert_binary(a, DW_OP_ge, 0, a >= 0);
        assert_binary(a, DW_OP_eq, 0, a == 0);
        assert_binary(a, DW_OP_ne, 0, a != 0);
    }
}

TEST(memory_of_any_size_and_alignment)
{
    poke(START_SP, 0x84838281);
    poke(START_SP + W, 0);
    assert_gives(0x84838281, DW_OP_breg0 + SP, 0, DW_OP_deref);
    assert_gives(0x848382, DW_OP_breg0 + SP, 1, DW_OP_deref);
    assert_gives(0x81, DW_OP_breg0 + SP, 0, DW_OP_deref_size, 1);
    assert_gives(0x838281, DW_OP_breg0 + SP, 0, DW_OP_deref_size, 3);
    assert_gives(0x84838281, DW_OP_lit0, DW_OP_breg0 + SP, 0, DW_OP_xderef);
    assert_gives(0x8382, DW_OP_lit0, DW_OP_breg0 + SP, 1, DW_OP_xderef_size, 2);
    assert_fails(ERR_EXPRESSION_UNSUPPORTED, DW_OP_lit1, DW_OP_breg0 + SP, 0, DW_OP_xderef);
    assert_fails(ERR_EXPRESSION_INVALID, DW_OP_deref_size, 0);
    assert_fails(ERR_EXPRESSION_INVALID, DW_OP_deref_size, W + 1);
}

TEST(memory_must_be_declared_to_its_last_byte)
{
    const unspool_range readable = UNSPOOL_RANGE_OF(undeclared);

    assert_fails(ERR_MEMORY_READ, DW_OP_lit0, DW_OP_deref);
    assert_fails(ERR_MEMORY_READ, DW_OP_consts, -1, DW_OP_deref);
    assert_fails(ERR_MEMORY_READ, DW_OP_addr, (int64_t)below_end(IRQ, 1) + 1, DW_OP_deref);
    assert_gives(0, DW_OP_addr, (int64_t)below_end(IRQ, 1), DW_OP_deref);
    assert_fails(ERR_MEMORY_READ, DW_OP_addr, (int64_t)readable.start, DW_OP_deref);
    assert_int_equal(unspool_cursor_result(&cursor)->address, readable.start);

    undeclared[0] = 77;
    config.readable = &readable;
    config.readable_count = 1;
    assert_gives(77, DW_OP_addr, (int64_t)readable.start, DW_OP_deref);
}

TEST(branches)
{
    assert_gives(1, DW_OP_lit1, DW_OP_skip, 1, DW_OP_lit2);
    assert_gives(1, DW_OP_lit1, DW_OP_lit9, DW_OP_bra, 1, DW_OP_lit2);
    assert_gives(2, DW_OP_lit1, DW_OP_lit0, DW_OP_bra, 1, DW_OP_lit2);
    /* Doubles 1 five times. */
    assert_gives(32, DW_OP_lit1, DW_OP_lit5, DW_OP_swap, DW_OP_dup, DW_OP_plus, DW_OP_swap,
                 DW_OP_lit1, DW_OP_minus, DW_OP_dup, DW_OP_bra, -10, DW_OP_drop);
    assert_fails(ERR_EXPRESSION_INVALID, DW_OP_skip, 1);
    assert_fails(ERR_EXPRESSION_INVALID, DW_OP_skip, -4);
    assert_fails(ERR_EXPRESSION_TOO_LONG, DW_OP_skip, -3);
}

TEST(the_stack_is_bounded_at_both_ends)
{
#define FIVE_MORE DW_OP_dup, DW_OP_dup, DW_OP_dup, DW_OP_dup, DW_OP_dup
    assert_gives(START_SP + FRAME_WORDS * W, FIVE_MORE, FIVE_MORE, FIVE_MORE);
    assert_fails(ERR_EXPRESSION_STACK, FIVE_MORE, FIVE_MORE, FIVE_MORE, DW_OP_dup);
    assert_fails(ERR_EXPRESSION_STACK, DW_OP_drop);
    assert_fails(ERR_EXPRESSION_STACK, DW_OP_plus);
    assert_fails(ERR_EXPRESSION_STACK, DW_OP_div);
    assert_fails(ERR_EXPRESSION_STACK, DW_OP_swap);
    assert_fails(ERR_EXPRESSION_STACK, DW_OP_lit0, DW_OP_rot);
    assert_fails(ERR_EXPRESSION_STACK, DW_OP_pick, 1);
}

TEST(operations_with_no_meaning_in_cfi_say_so)
{
    static const int64_t ops[] = {DW_OP_fbreg,
                                  DW_OP_piece,
                                  DW_OP_bit_piece,
                                  DW_OP_call2,
                                  DW_OP_call4,
                                  DW_OP_call_ref,
                                  DW_OP_push_object_address,
                                  DW_OP_form_tls_address,
                                  DW_OP_GNU_push_tls_address,
                                  DW_OP_call_frame_cfa,
                                  DW_OP_implicit_value,
                                  DW_OP_stack_value,
                                  DW_OP_implicit_pointer,
                                  DW_OP_addrx,
                                  DW_OP_constx,
                                  DW_OP_entry_value,
                                  DW_OP_const_type,
                                  DW_OP_regval_type,
                                  DW_OP_deref_type,
                                  DW_OP_xderef_type,
                                  DW_OP_convert,
                                  DW_OP_reinterpret};

    for (size_t i = 0; i < UNSPOOL_COUNT(ops); i++)
        assert_fails(ERR_EXPRESSION_UNSUPPORTED, ops[i]);
    assert_fails(ERR_EXPRESSION_INVALID, 0x00);
    assert_fails(ERR_EXPRESSION_INVALID, 0x07);
    assert_fails(ERR_EXPRESSION_INVALID, 0xb0);
}

TEST(an_operand_cannot_come_from_beyond_the_expression)
{
    fde(0);
    cfi(DW_CFA_val_expression, RA);
    bytes(2, DW_OP_const2u, 1, DW_CFA_nop);
    assert_code(step(), ERR_EXPRESSION_INVALID);
}

TEST(a_cfa_expression_starts_with_an_empty_stack)
{
    fde(0);
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_nop);
    assert_code(step(), ERR_EXPRESSION_STACK);
}
