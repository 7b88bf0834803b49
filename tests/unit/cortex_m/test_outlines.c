/* Exception frames in an outline, and the smaller writer. */
#include "outlines.h"

#define TO_THREAD_ON_PSP 0xfffffffd
#define TO_HANDLER 0xfffffff1
#define IN_IRQ_5 0x61000015
#define HANDLER_SP below_end(IRQ, 40)
#define TASK_SP below_end(MAIN, 200)
#define CFSR_STKERR 0x1000

static void put_frame(word at, word pc, word xpsr)
{
    const word frame[] = {SECRET, 1, 2, 3, SECRET, as_saved(call_in(3)), pc, xpsr};

    memcpy(pointer(at), frame, sizeof frame);
}

/* As the ready entry has it, for a fault in a handler that has interrupted a task. */
static void fault_in_handler(void)
{
    unspool_regs_from_exception(&regs, TO_HANDLER, HANDLER_SP, TASK_SP);
    unspool_regs_set(&regs, UNSPOOL_REG_CFSR, 0);
    put_frame(HANDLER_SP, function(1), IN_IRQ_5);
    poke(below_end(IRQ, 1), TO_THREAD_ON_PSP);
    put_frame(TASK_SP, function(2) + 2, 0x81000200);
    poke(TASK_SP + 10 * W, as_saved(call_in(4)));
    config.stack_count = THIRD;
}

static void make_simple_outline(size_t size, unsigned attempt)
{
    use_ram(size);
    unspool_save_simple_outline_(&regs, attempt, &config, &store);
    read_outline();
}

static void assert_has_both_frames(void)
{
    assert_int_equal(kept_word(HANDLER_SP).kind, MASKED);
    assert_kept(HANDLER_SP + W, 1);
    assert_kept(HANDLER_SP + 6 * W, function(1));
    assert_kept(HANDLER_SP + 7 * W, IN_IRQ_5);
    assert_kept(below_end(IRQ, 1), TO_THREAD_ON_PSP);

    assert_dropped(TASK_SP + W);
    assert_kept(TASK_SP + 5 * W, as_saved(call_in(3)));
    assert_kept(TASK_SP + 6 * W, function(2) + 2);
    assert_int_equal(kept_word(TASK_SP + 7 * W).kind, MASKED);
    assert_int_equal(kept_word(TASK_SP + 7 * W).value, 0x200); /* the bit for padding */
    assert_kept(TASK_SP + 10 * W, as_saved(call_in(4)));
}

TEST(either_writer_has_the_faults_frame_and_follows_psp)
{
    fault_in_handler();
    make_outline();
    assert_has_both_frames();
    make_simple_outline(512, 1);
    assert_has_both_frames();
}

TEST(neither_writer_keeps_an_address_in_the_code_that_no_unwinder_needs)
{
    fault_in_handler();
    poke(TASK_SP + 12 * W, as_saved(function(6) + 16)); /* a pointer to a function */
    poke(TASK_SP + 14 * W, function(6) + 16);
    poke(TASK_SP + 16 * W, as_saved(function(0))); /* with nothing before it to read */
    for (int is_simple = 0; is_simple < 2; is_simple++) {
        is_simple ? make_simple_outline(512, 1) : make_outline();
        assert_int_equal(outline.words[outline.word_count - 1].at, TASK_SP + 10 * W);
    }
}

TEST(neither_writer_reads_a_frame_that_could_not_be_pushed)
{
    fault_in_handler();
    unspool_regs_set(&regs, UNSPOOL_REG_SP, 0xdead0000);
    unspool_regs_set(&regs, UNSPOOL_REG_CFSR, CFSR_STKERR);
    for (int is_simple = 0; is_simple < 2; is_simple++) {
        is_simple ? make_simple_outline(512, 1) : make_outline();
        assert_int_equal(kept_register(UNSPOOL_REG_SP).value, 0xdead0000);
        assert_kept(TASK_SP + 6 * W, function(2) + 2);
    }
}

TEST(the_simple_writer_has_the_build_id_and_fills_a_store_of_any_size)
{
    static const uint32_t note[] = {4, 20, 3, 0x554e47, 0x04030201, 0x08070605, 9, 9, 9};
    size_t last_count = 0;

    memcpy(arena.between, note, sizeof note);
    images[0].build_id = (unspool_range)UNSPOOL_RANGE(arena.between, arena.between + sizeof note);
    fault_in_handler();
    for (int n = 0; n < 100; n++)
        poke(TASK_SP + (word)(20 + n) * W, as_saved(call_in(n % 50)));
    for (size_t size = 80; size < 600; size++) {
        make_simple_outline(size, 1);
        assert_memory_equal(outline.id, &note[4], sizeof outline.id);
        assert_true(outline.word_count >= last_count);
        last_count = outline.word_count;
        assert_int_equal(outline.ending,
                         kept_word(TASK_SP + 119 * W).kind == DROPPED ? CUT_TO_FIT : WHOLE);
    }
    assert_int_equal(outline.ending, WHOLE);
}

TEST(the_simple_writer_leaves_the_stacks_out_in_the_end)
{
    fault_in_handler();
    make_simple_outline(512, 8);
    assert_kept(HANDLER_SP + 6 * W, function(1));
    assert_true(outline.scan_count == 0 && outline.ending == CUT_BY_FAULT);
}

TEST(the_simple_writer_scans_the_nearest_stack_above_sp_but_not_one_far_above_psp)
{
    const word nearest = stacks[MAIN].range.start < stacks[IRQ].range.start ? MAIN : IRQ;
    word start = stacks[nearest].range.start;

    fault_in_handler();
    images[0].code.start = images[0].code.end = 0; /* the pretend machine has it below the stacks */
    unspool_regs_set(&regs, UNSPOOL_REG_CFSR, CFSR_STKERR);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, start - 500000);
    unspool_regs_set(&regs, UNSPOOL_REG_PSP, start - 9000);
    make_simple_outline(512, 1);
    assert_int_equal(outline.scan_count, 1);
    assert_int_equal(outline.scans[0], start);
}
