/* What an outline keeps, on every architecture. */
#include "outlines.h"

#define DEPTH 64

static word slot(int n)
{
    return below_end(MAIN, DEPTH - n);
}

/* Every other word of the stack in use is a return address, with a secret between them. */
static void fill_stack(void)
{
    for (int n = 0; n < DEPTH; n++)
        poke(slot(n), n % 2 ? as_saved(call_in(n)) : SECRET);
    start_at(function(0), slot(0));
}

TEST(an_outline_keeps_return_addresses_and_pointers_into_stacks_where_they_are)
{
    fill_stack();
    poke(slot(4), slot(40));
    poke(slot(6), below_end(THIRD, 0));
    poke(slot(-1), as_saved(call_in(9))); /* which has returned */
    make_outline();
    for (int n = 1; n < DEPTH; n += 2)
        assert_kept(slot(n), as_saved(call_in(n)));
    assert_kept(slot(4), slot(40));
    assert_kept(slot(6), below_end(THIRD, 0));
    assert_int_equal(outline.word_count, DEPTH / 2 + 2);
    assert_int_equal(outline.scans[0], slot(0));
    assert_int_equal(outline.stacks[0], stacks[MAIN].range.start);
    assert_int_equal(outline.ending, WHOLE);
}

TEST(an_outline_starts_below_sp_by_the_red_zone)
{
    fill_stack();
    images[0].red_zone = 2 * W;
    poke(slot(-2), as_saved(call_in(9)));
    poke(slot(-3), as_saved(call_in(9)));
    make_outline();
    assert_kept(slot(-2), as_saved(call_in(9)));
    assert_dropped(slot(-3));
}

TEST(an_outline_withholds_registers_as_any_record_does)
{
    fill_stack();
    unspool_regs_set(&regs, SCRATCH, SECRET);
    unspool_regs_set(&regs, SAVED, 0xbeef);
    unspool_regs_set(&regs, FP, stacks[IRQ].range.end + 0x100);
    make_outline();
    assert_int_equal(kept_register(UNSPOOL_REG_PC).value, function(0));
    assert_int_equal(kept_register(UNSPOOL_REG_SP).value, slot(0));
    assert_int_equal(kept_register(SAVED).value, 0xbeef);
    assert_int_equal(kept_register(FP).value, stacks[IRQ].range.end + 0x100);
    assert_int_equal(kept_register(SCRATCH).kind, MASKED);
    assert_int_equal(kept_register(SCRATCH).value, 0);
    assert_int_equal(outline.register_count, 5);
}

TEST(an_outline_lists_each_image_and_keeps_addresses_in_any)
{
    static const uint32_t note[] = {4, 20, 3, 0x554e47, 0x04030201, 0x08070605, 9, 9, 9};

    memcpy(arena.between, note, sizeof note);
    images[0].build_id = (unspool_range)UNSPOOL_RANGE(arena.between, arena.between + sizeof note);
    images[1] = (unspool_image){.code = {0x5000, 0x6000}, .execute_only = true};
    config.image_count = 2;
    fill_stack();
    poke(slot(2), as_saved(0x5800));
    make_outline();
    assert_int_equal(outline.image_count, 2);
    assert_memory_equal(outline.id, &note[4], sizeof outline.id);
    assert_kept(slot(2), as_saved(0x5800));
}

TEST(an_outline_keeps_a_return_address_that_was_planted_in_a_region)
{
    add_region((unspool_region)UNSPOOL_TRAMPOLINE(0x5000, 0x5010));
    fill_stack();
    poke(slot(2), as_saved(0x5000));
    poke(slot(4), as_saved(0x5010));
    poke(slot(6), as_saved(0x5020));
    make_outline();
    assert_kept(slot(2), as_saved(0x5000));
    assert_kept(slot(4), as_saved(0x5010));
    assert_dropped(slot(6));
}

TEST(an_outline_follows_the_link_of_an_irq_stack)
{
    fill_stack();
    stacks[IRQ].link = UNSPOOL_ADDRESS(arena.between);
    poke(stacks[IRQ].link, slot(2));
    poke(below_end(IRQ, 3), as_saved(call_in(2)));
    start_at(function(0), below_end(IRQ, 8));
    make_outline();
    assert_kept(below_end(IRQ, 3), as_saved(call_in(2)));
    assert_kept(stacks[IRQ].link, slot(2));
    assert_dropped(slot(1));
    assert_kept(slot(3), as_saved(call_in(3)));

    poke(stacks[IRQ].link, SECRET);
    make_outline();
    assert_dropped(stacks[IRQ].link);
    assert_int_equal(outline.scan_count, 1);
}

TEST(an_outline_has_the_whole_of_a_stack_that_has_overflowed)
{
    word bottom = stacks[MAIN].range.start;
    unspool_range below = {bottom - 64 * W, bottom};

    poke(bottom - 3 * W, as_saved(call_in(1)));
    poke(bottom + W, as_saved(call_in(2)));
    start_at(function(0), bottom - 8 * W);
    make_outline();
    assert_kept(bottom + W, as_saved(call_in(2)));
    assert_dropped(bottom - 3 * W);

    config.readable = &below;
    config.readable_count = 1;
    make_outline();
    assert_kept(bottom - 3 * W, as_saved(call_in(1)));
    poke(bottom - 3 * W, 0);
}

TEST(an_outline_has_the_stack_above_if_that_is_full)
{
    stacks[THIRD].range = (unspool_range){slot(16), slot(DEPTH)};
    stacks[MAIN].range.end = slot(16);
    start_at(function(0), slot(8));
    poke(slot(DEPTH - 1), as_saved(call_in(2)));
    make_outline();
    assert_dropped(slot(DEPTH - 1));
    poke(slot(17), as_saved(call_in(1)));
    make_outline();
    assert_kept(slot(DEPTH - 1), as_saved(call_in(2)));
}

static void assert_is_start_of(const struct outline *whole)
{
    assert_int_equal(outline.ending,
                     outline.word_count < whole->word_count ? CUT_TO_FIT : outline.ending);
    assert_in_range(outline.ending, WHOLE, CUT_TO_FIT);
    for (size_t i = 0; i < outline.word_count; i++) {
        assert_int_equal(outline.words[i].at, whole->words[i].at);
        assert_int_equal(outline.words[i].value, whole->words[i].value);
    }
}

TEST(a_store_of_any_size_has_the_innermost_part_of_an_outline)
{
    static struct outline whole;
    size_t last_count = 0;

    fill_stack();
    make_outline();
    whole = outline;
    for (size_t size = 80; size < 320; size++) {
        use_ram(size);
        attempt_outline(1, false);
        read_outline();
        assert_is_start_of(&whole);
        assert_int_equal(kept_register(UNSPOOL_REG_PC).value, function(0));
        assert_true(outline.word_count >= last_count);
        last_count = outline.word_count;
    }
    assert_int_equal(outline.ending, WHOLE);

    for (size_t unit = 1; unit <= 64; unit *= 4) {
        for (size_t size = 192; size <= 512; size += 64) {
            use_flash(size, 64, unit, 0xff);
            attempt_outline(1, false);
            read_outline();
            assert_is_start_of(&whole);
        }
        assert_int_equal(outline.ending, WHOLE);
    }
}

static bool is_cut_off_at(int operation, int how)
{
    operations = 0;
    power_fails_at = operation;
    tear = how;
    if (setjmp(power_failure) == 0)
        attempt_outline(1, false);
    reboot();
    return operations >= operation;
}

TEST(a_loss_of_power_leaves_a_whole_outline_or_none)
{
    fill_stack();
    for (int kind = 0; kind < 8; kind++) {
        bool was_cut = true;

        for (int operation = 1; was_cut; operation++) {
            kind % 2 ? use_flash(512, 256, 8, 0xff) : use_ram(512);
            was_cut = is_cut_off_at(operation, kind / 2);
            if (unspool_record_find(&store, NULL) == ERR_NO_RECORD && was_cut)
                attempt_outline(1, false);
            read_outline();
            assert_int_equal(outline.word_count, DEPTH / 2);
        }
    }
}

TEST(the_first_outline_stays_and_only_a_new_event_is_counted)
{
    unspool_record_info info;

    fill_stack();
    make_outline();
    start_at(function(5), slot(8));
    attempt_outline(1, false);
    attempt_outline(2, false);
    read_outline();
    assert_int_equal(kept_register(UNSPOOL_REG_PC).value, function(0));
    assert_code(unspool_record_find(&store, &info), ERR_OK);
    assert_int_equal(info.later_events, 1);
}

TEST(the_device_prints_an_outline_only_as_lines)
{
    fill_stack();
    make_outline();
    assert_code(unspool_record_print(&store, &config), ERR_RECORD_UNSUPPORTED);
    assert_code(unspool_record_print_lines(&store, &config), ERR_OK);
    assert_output_has("unspool-record 0 5553505201");
}

static int hook_calls;

static bool find_task_stack(void *context, word address, unspool_stack *stack)
{
    (void)context;
    hook_calls++;
    *stack = stacks[THIRD];
    return address >= stack->range.start && address < stack->range.end;
}

static void attempt_anew(unsigned attempt, bool is_by_interrupt)
{
    hook_calls = 0;
    use_ram(512);
    attempt_outline(attempt, is_by_interrupt);
    read_outline();
    assert_int_equal(kept_register(UNSPOOL_REG_PC).value, function(0));
}

TEST(later_attempts_at_an_outline_do_without_the_hooks_and_then_the_stacks)
{
    fill_stack();
    config.port.find_stack = find_task_stack;
    config.stack_count = THIRD;
    attempt_anew(2, false);
    assert_true(hook_calls > 0 && outline.ending == WHOLE);
    attempt_anew(2, true); /* a watchdog's: the hook may hang */
    assert_true(hook_calls == 0 && outline.ending == CUT_BY_FAULT && outline.word_count > 0);
    attempt_anew(4, false);
    assert_true(hook_calls == 0 && outline.ending == CUT_BY_FAULT && outline.word_count > 0);
    attempt_anew(6, false);
    assert_true(outline.image_count == 1 && outline.word_count == 0);
    attempt_anew(7, false);
    assert_true(outline.image_count == 0 && outline.ending == CUT_BY_FAULT);

    use_ram(512);
    attempt_outline(8, false);
    assert_code(unspool_record_find(&store, NULL), ERR_NO_RECORD);
}

TEST(an_outline_has_the_pc_though_the_configuration_is_overwritten)
{
    fill_stack();
    memset(&config, 0x21, sizeof config);
    attempt_anew(1, false);
    assert_int_equal(outline.ending, CUT_BY_FAULT);
}

#ifdef MODE_USER /* a stub saves the trap frame */

#define STATUS_AT offsetof(struct trap_frame, mode)

TEST(an_outline_keeps_only_the_mode_of_a_trap_frame_and_follows_its_sp)
{
    word frame = below_end(IRQ, 32), mode_at = frame + STATUS_AT;

    fill_stack();
    declare_stub();
    put_trap_frame(frame, function(7) + 4, slot(2))->junk = 0;
    start_at(function(0), frame - 4 * W);
    make_outline();
    assert_kept(frame + offsetof(struct trap_frame, pc), function(7) + 4);
    assert_int_equal(kept_word(mode_at).kind, MASKED);
    assert_int_equal(kept_word(mode_at).value & ~MODE_KERNEL, 0);
    assert_int_not_equal(kept_word(mode_at).value, 0);
    assert_dropped(frame + offsetof(struct trap_frame, scratch));
    assert_dropped(slot(1));
    assert_kept(slot(3), as_saved(call_in(3)));
}

TEST(an_outline_has_a_trap_frame_that_is_in_a_control_block)
{
    unspool_range block = UNSPOOL_RANGE_OF(arena.between);
    word frame = block.start + 16 * W;

    for (int is_linked = 0; is_linked < 2; is_linked++) {
        reset_world();
        fill_stack();
        declare_stub();
        layout.frame_register = SAVED;
        layout.frame_is_linked = is_linked;
        config.readable = &block;
        config.readable_count = 1;
        put_trap_frame(frame, function(7) + 4, slot(2));
        poke(block.start, frame);
        start_at(function(0), below_end(IRQ, 8));
        poke(below_end(IRQ, 4), is_linked ? block.start : frame); /* a callee has saved it */
        make_outline();
        assert_kept(below_end(IRQ, 4), is_linked ? block.start : frame);
        assert_kept(frame + offsetof(struct trap_frame, pc), function(7) + 4);
        assert_kept(slot(3), as_saved(call_in(3)));
    }
}

#endif

static bool refuse_to_read(void *context, word address, void *buffer, size_t size)
{
    (void)context, (void)address, (void)buffer, (void)size;
    return false;
}

TEST(the_scan_ends_on_a_stack_that_reaches_the_last_address)
{
    stacks[MAIN].range = (unspool_range){(word)-256, (word)-1};
    config.port.read = refuse_to_read;
    start_at(function(0), (word)-64);
    make_outline();
    assert_int_equal(outline.scan_count, 1);
    assert_int_equal(outline.ending, WHOLE);
}
