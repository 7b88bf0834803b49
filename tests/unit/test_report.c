/* The text report and the self-check. */
#include "traps.h"

#define START_SP below_end(MAIN, STACK_WORDS - 64)

/* Function 0, then `count` frames that `function_of` names, then the root, function 63. */
static void report_chain(int count, int (*function_of)(int))
{
    word sp = START_SP;

    for (int n = 0; n < 63; n++) {
        fde(n);
        cfi(DW_CFA_def_cfa_offset, 2 * W);
    }
    root_fde(63);
    start_at(function(0), sp);
    for (int i = 0; i <= count; i++, sp += 2 * W)
        poke(sp + W, as_saved(call_in(i < count ? function_of(i) : 63)));
    report();
}

static int always_1(int i)
{
    return (void)i, 1;
}

static int cycle_of_4(int i)
{
    return 1 + i / 2 % 2;
}

static int cycle_of_60(int i)
{
    return 1 + i % 60;
}

TEST(the_report_in_full)
{
    static const struct {
        uint32_t name_size, id_size, type;
        char name[4];
        uint8_t id[8];
    } note = {4, 8, 3, "GNU", {0x0f, 0x9a, 0x1c, 0x07, 1, 2, 3, 4}};

    images[0].build_id = (unspool_range)UNSPOOL_RANGE(&note, &note + 1);
    images[1] = (unspool_image){.code = {0x5000, 0x6000}, .load_bias = 0x4000, .name = "module"};
    config.image_count = 2;
    report_chain(1, always_1);
    assert_string_equal(without_checks(output),
                        text("*** backtrace\n" TARGET_NAME
                             ", build 0f9a1c07, loaded at %s\n" TARGET_NAME
                             ", no build ID, loaded at %s, bias %s, image \"module\"\n"
                             "#0  %s\n#1  %s\n#2  %s\nend: complete (ERR_OK)\n",
                             shown(function(0)), shown(0x5000), shown(0x4000), shown(function(0)),
                             shown(call_in(1)), shown(call_in(63))));
}

TEST(deep_recursion_is_folded_so_that_its_start_is_shown)
{
    report_chain(4001, always_1);
    assert_output_has(text("#1  %s\n    frame #1 repeats 4,000 times\n#4002 %s\nend: complete",
                           shown(call_in(1)), shown(call_in(63))));
}

TEST(shallow_recursion_is_shown_in_full)
{
    report_chain(9, always_1);
    assert_null(strstr(output, "repeats"));
    assert_output_has(text("#9  %s\n#10 %s\n", shown(call_in(1)), shown(call_in(63))));
}

TEST(mutual_recursion_is_folded_by_whole_turns)
{
    report_chain(404, cycle_of_4);
    assert_output_has("    the cycle from #1 to #4 repeats 100 times\n#405 ");
}

TEST(a_last_part_of_a_turn_is_shown)
{
    report_chain(406, cycle_of_4);
    assert_output_has(text("repeats 100 times\n#405 %s\n#406 %s\n#407 %s\n", shown(call_in(1)),
                           shown(call_in(1)), shown(call_in(63))));
}

TEST(any_other_long_trace_keeps_both_its_ends)
{
    report_chain(2000, cycle_of_60);
    assert_output_has(text("#127 %s\n    frames left out: 1,866\n#1994 %s\n",
                           shown(call_in(cycle_of_60(126))), shown(call_in(cycle_of_60(1993)))));
    assert_output_has(text("#2001 %s\nend: complete", shown(call_in(63))));
}

TEST(a_name_cannot_forge_a_line_or_run_on)
{
    char endless[79];

    images[0].name = "a\nend: \"\x1b\xff";
    report();
    assert_output_has(", image \"a?end: ???\"\n");
    images[0].name = memset(endless, 'x', sizeof endless);
    report();
    assert_output_has(text("\"%.79s\"\n", endless));
}

TEST(a_report_with_no_frame_or_no_write_still_ends)
{
    regs.known = 0;
    report();
    assert_output_has("\nend: first-frame-error (ERR_EMPTY_STACK)\n");
    config.port.write = NULL;
    assert_code(unspool_print_backtrace(&config, &regs), ERR_EMPTY_STACK);
}

TEST(a_nested_fault_closes_the_report)
{
    unspool_print_nested_fault(&config, &regs);
    assert_string_equal(output, text("\n!!! the report faulted at %s\n"
                                     "end: truncated (ERR_FAULT_IN_REPORT)\n",
                                     shown(function(0))));
}

static void cover(int count)
{
    for (int n = 0; n < count; n++)
        fde(n);
    finish_world();
}

static void assert_finds(ErrorCode code, const char *finding)
{
    output[0] = '\0';
    assert_code(unspool_check_config(&config), code);
    assert_string_equal(output, text("unspool: %s (%s)\n", finding, unspool_error_name(code)));
}

TEST(the_self_check_is_silent_when_all_is_well)
{
    cover(40);
    declare_stub();
    stacks[IRQ].link = below_end(IRQ, 2);
    stacks[THIRD].range = (unspool_range){stacks[MAIN].range.end, stacks[MAIN].range.end + 64};
    assert_code(unspool_check_config(&config), ERR_OK);
    assert_string_equal(output, "");
}

TEST(the_self_check_finds_missing_tables)
{
    cover(0);
    assert_finds(ERR_CONFIG_NO_TABLES, "image 0 has no unwind tables");
}

TEST(the_self_check_finds_tables_that_miss_the_code_unless_regions_explain_it)
{
    cover(20);
    images[0].name = "kernel";
    assert_finds(ERR_CONFIG_TABLES_MISS_CODE,
                 "image 0 \"kernel\" has tables for less than half of its code");
    add_region((unspool_region)UNSPOOL_TRAMPOLINE(function(20), function(50)));
    assert_code(unspool_check_config(&config), ERR_OK);
}

TEST(the_self_check_finds_unreadable_tables)
{
    cie(.version = 9);
    cover(40);
    assert_finds(ERR_CFI_UNSUPPORTED, "image 0 has tables that cannot be read");
}

TEST(the_self_check_finds_bad_stacks)
{
    cover(40);
    stacks[THIRD].range = (unspool_range){below_end(MAIN, 1), below_end(MAIN, -8)};
    assert_finds(ERR_CONFIG_OVERLAP, "stack 2 \"third\" overlaps stack 0 \"main\"");
    stacks[THIRD].range = (unspool_range){0x2000, 0x1000};
    assert_finds(ERR_CONFIG_BAD_RANGE, "stack 2 \"third\" does not end above its start");
    config.stack_count = 2;
    stacks[IRQ].link = UNSPOOL_ADDRESS(undeclared);
    assert_finds(ERR_CONFIG_BAD_LINK, "stack 1 \"irq\" has a link but no entry_sp on it");
    config.stack_count = 0;
    assert_finds(ERR_CONFIG_INCOMPLETE, "no stack is declared");
}

TEST(the_self_check_finds_bad_images)
{
    cover(40);
    config.image_count = 2;
    assert_finds(ERR_CONFIG_BAD_RANGE, "image 1 has no code");
    images[1] = images[0];
    assert_finds(ERR_CONFIG_OVERLAP, "image 1 overlaps image 0");
    config.image_count = 0;
    assert_finds(ERR_CONFIG_INCOMPLETE, "no image is declared");
}

TEST(the_self_check_finds_bad_regions)
{
    const char *finding =
        "region 0 has a layout with no PC, a slot that does not fit, or an unaligned size";

    cover(40);
    declare_stub();
    layout.size = W;
    assert_finds(ERR_CONFIG_BAD_LAYOUT, finding);
    layout.slot_count = 1;
    assert_finds(ERR_CONFIG_BAD_LAYOUT, finding);
    layout.slot_count = 2; /* no SP, so the frame's end stands for it */
    layout.size = 16 * W + 2;
    assert_finds(ERR_CONFIG_BAD_LAYOUT, finding);
    config.region_count = 0;
    add_region((unspool_region)UNSPOOL_TRAMPOLINE(0x2000, 0x2000));
    assert_finds(ERR_CONFIG_BAD_RANGE, "region 0 does not end above its start");
}
