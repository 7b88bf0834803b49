/* The reader of compact unwind tables. */
#include "tables.h"

static int64_t frame_words_at(word unit)
{
    assert_code(step_at(unit), ERR_OK);
    return (int64_t)(reg(UNSPOOL_REG_SP) - START_SP) / W;
}

static word return_to(word unit)
{
    return as_saved(after_call(at_unit(unit)));
}

TEST(a_compact_table_gives_the_row_at_every_unit)
{
    build_table();
    for (word unit = 0; unit < 620; unit++) {
        if (unit < 302)
            assert_int_equal(frame_words_at(unit), unit < 2 ? 2 : unit < 4 || unit >= 300 ? 4 : 6);
        else if (unit >= 600 && unit < 610)
            assert_int_equal(frame_words_at(unit), 8);
        else
            assert_code(step_at(unit), ERR_NATIVE_LOOKUP_RANGE);
    }
}

TEST(a_compact_table_knows_where_functions_start_and_moves_with_its_image)
{
    build_table();
    table->header.start_low -= 0x5000;
    images[0].load_bias = 0x5000;
    add_region((unspool_region)UNSPOOL_ROOT(function(0)));
    assert_code(step_at(0), ERR_NATIVE_STACK_DELTA_STOP);
    assert_code(step_at(200), ERR_NATIVE_STACK_DELTA_STOP);
    assert_code(step_at(301), ERR_NATIVE_STACK_DELTA_STOP);
    assert_code(step_at(600), ERR_OK);
}

TEST(an_array_fills_with_calls_from_any_unit_and_ends_at_a_root)
{
    /* From the first that a call has room to end in. */
    for (word unit = 4 / INSTRUCTION_ALIGNMENT; unit < 302; unit++) {
        word size = (unit < 2 ? 2 : unit < 4 || unit >= 300 ? 4 : 6) * W;

        reset_world();
        build_table();
        poke(START_SP + size - W, return_to(unit + 1));
        poke(START_SP + 2 * size - W, return_to(605));
        start_at(at_unit(unit), START_SP);
        add_region((unspool_region)UNSPOOL_ROOT(at_unit(600)));
        walk();
        assert_trace(at_unit(unit), at_unit(unit + 1), at_unit(605));
        assert_int_equal(frames[2].sp, START_SP + 2 * size);
        assert_ended("complete", ERR_OK);

        add_region((unspool_region)UNSPOOL_ROOT(at_unit(0)));
        walk();
        assert_trace(at_unit(unit));
    }
}

TEST(an_array_of_any_size_is_filled_and_never_overrun)
{
    const word size = 6 * W;

    build_table();
    for (word n = 1; n <= 5; n++)
        poke(START_SP + n * size - W, return_to(n < 5 ? 10 + 10 * n : 605));
    start_at(at_unit(10), START_SP);
    add_region((unspool_region)UNSPOOL_ROOT(at_unit(600)));
    walk();
    assert_trace(at_unit(10), at_unit(20), at_unit(30), at_unit(40), at_unit(50), at_unit(605));
    assert_every_capacity_keeps_the_innermost_frames();
}

TEST(a_register_whose_rules_were_dropped_is_unknown_and_never_stale)
{
    build_table();
    assert_code(step_at(0), ERR_OK);
    assert_int_equal(reg(FP), START_SP + 20 * W);
    assert_int_equal(reg(SAVED_TOO), 222);
    assert_false(is_known(SAVED));
}

TEST(the_fixed_forms_of_a_realigned_frame_and_a_signal_frame)
{
    build_table();
    table->rules[6] = HEAD(0, FORM(FP, 40 * W)) | DEREF | SIGNAL_FRAME;
    table->rules[8] = ENTRY(FP, AT_FORM, FORM(FP, -W));
    table->rules[9] = ENTRY(SCRATCH, IS_FORM, FORM(SAVED, -11)) | LAST;
    poke(START_SP + 60 * W, START_SP + 30 * W);
    assert_int_equal(frame_words_at(600), 30);
    assert_int_equal(reg(FP), as_saved(function(40) + CALL_SPACING * 19));
    assert_int_equal(reg(SCRATCH), 100);
    assert_int_equal(unspool_cursor_frame(&cursor)->found_by, UNSPOOL_FOUND_BY_SIGNAL_FRAME);

    table->rules[6] = HEAD(0, FORM(SCRATCH, 0)) | DEREF;
    assert_code(step_at(600), ERR_UNKNOWN_REGISTER);
    table->rules[6] = HEAD(0, FORM(SAVED, 0)) | DEREF;
    assert_code(step_at(600), ERR_MEMORY_READ);
}

#define assert_damage(change, unit, code)                                                          \
    do {                                                                                           \
        build_table();                                                                             \
        (change);                                                                                  \
        assert_code(step_at(unit), code);                                                          \
    } while (0)

TEST(a_bad_header_or_index_is_the_outer_map)
{
    const ErrorCode outer = ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP;

    assert_damage(table->header.magic[3] = 'N', 0, outer);
    assert_damage(table->header.version = 2, 0, outer);
    assert_damage(table->header.word_size ^= 12, 0, outer);
    assert_damage(table->header.machine++, 0, outer);
    assert_damage(table->header.range_count = 0x10000001, 0, outer);
    assert_damage(table->segment_count = 0x80000006, 0, outer);
    assert_damage(table->node_count = 0x55555558, 0, outer);
    assert_damage(table->page_bits = 10, 0, outer);
    assert_damage(table->rules[9] ^= LAST, 0, outer);
    assert_damage(table->header.size *= 2, 1100, outer);
    for (word size = 1; size < sizeof *table; size++)
        assert_damage(images[0].tables.end = images[0].tables.start + size, 0, outer);
}

TEST(an_index_that_points_outside_the_rows_is_the_inner_map)
{
    const ErrorCode inner = ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP;

    assert_damage(table->pages[0] = 6 << 10, 0, inner);
    assert_damage(table->segments[1] = 0, 100, inner);
    assert_damage(table->segments[0] = SEGMENT(6, 63), 0, inner);
    assert_damage(table->segments[0] = CONTINUATION(63), 0, inner);
    assert_damage(table->segments[5] = SEGMENT(0, 1), 0, ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP);
    assert_damage(table->nodes[2][1] = 6, 0, inner);
    assert_damage(table->nodes[2][1] = 2, 0, inner); /* a cycle */
}

/* The return address is a good one in the table's own code, so only the damage stops the walk. */
#define assert_start_lost(change, unit)                                                            \
    do {                                                                                           \
        build_table();                                                                             \
        (change);                                                                                  \
        for (word i = 0; i < 6; i++)                                                               \
            poke(START_SP + i * W, return_to(605));                                                \
        start_at(at_unit(unit), START_SP);                                                         \
        walk();                                                                                    \
        assert_trace(at_unit(unit));                                                               \
        assert_code(result.code, ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP);                         \
    } while (0)

TEST(a_function_whose_start_cannot_be_found_is_the_inner_map)
{
    assert_start_lost(table->nodes[0][2] ^= STARTS_FUNCTION, 0);
    assert_start_lost(table->nodes[2][2] ^= STARTS_FUNCTION, 100);
    assert_start_lost(table->nodes[2][2] ^= STARTS_FUNCTION, 300);
    assert_start_lost(table->segments[0] = SEGMENT(6, 63), 300);
    assert_start_lost(table->segments[0] = CONTINUATION(63), 300);
}

TEST(a_bad_rule_is_an_error)
{
    assert_damage(table->nodes[0][0] = 9, 0, ERR_NATIVE_BAD_UNWIND_INFO_INDEX);
    assert_damage(table->nodes[0][0] = INVALID_RULE, 0, ERR_NATIVE_STACK_DELTA_INVALID);
    assert_damage(table->rules[0] |= 63, 0, ERR_NATIVE_STACK_DELTA_INVALID);
    assert_damage(table->rules[1] |= 63, 0, ERR_NATIVE_STACK_DELTA_INVALID);
    assert_damage(table->rules[1] |= 7 << 6, 0, ERR_NATIVE_STACK_DELTA_INVALID);
    assert_damage(table->rules[8] |= 63, 600, ERR_NATIVE_STACK_DELTA_INVALID);
    assert_damage(table->rules[8] |= 7 << 6, 600, ERR_NATIVE_STACK_DELTA_INVALID);
}

TEST(a_rule_that_is_given_twice_does_no_harm)
{
    build_table();
    table->rules[8] = table->rules[7];
    assert_int_equal(frame_words_at(600), 8);
    assert_int_equal(reg(UNSPOOL_REG_PC), function(40) + CALL_SPACING * 7);
}

/* Room for other counts, with all that is new zeroed. */
static uint16_t *resize(uint32_t segments, uint32_t nodes)
{
    size_t size = offsetof(struct unwind_table, segments) + 3 * segments + 6 * nodes;
    uint16_t *first = (uint16_t *)(arena.tables + offsetof(struct unwind_table, segments));

    build_table();
    place(&images[0].tables, table, size);
    memset(first, 0, 3 * segments + 6 * nodes);
    table->segment_count = segments;
    table->node_count = nodes;
    return first;
}

TEST(with_many_nodes_a_segment_has_a_byte_more)
{
    uint16_t *segments = resize(2, 3000), *nodes = segments + 2;

    segments[0] = SEGMENT(2500 % 1024, 10);
    nodes[3 * 2500] = 6;
    nodes[3 * 2500 + 2] = STARTS_FUNCTION;
    *(uint8_t *)&nodes[3 * 3000] = 2500 / 1024;
    assert_int_equal(frame_words_at(5), 8);
}

TEST(the_search_for_a_functions_start_has_a_budget)
{
    uint16_t *segments = resize(70001, 1);

    for (int i = 0; i < 70000; i++)
        segments[i] = SEGMENT(0, 1);
    table->pages[0] = 69000 << 10;
    assert_code(step_at(0), ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS);
}

TEST(the_self_check_passes_rows_that_are_marked_as_invalid)
{
    build_table();
    memcpy(arena.code, "123456789", 9);
    images[0].code.end = function(0) + 9;
    table->header.size = 9;
    table->header.crc = 0xcbf43926;
    table->nodes[1][0] = INVALID_RULE;
    assert_code(unspool_check_config(&config), ERR_OK);
    assert_code(step_at(2), ERR_NATIVE_STACK_DELTA_INVALID);
}
