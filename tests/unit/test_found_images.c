/* Images that `find_image` gives: modules, and user programs, which are not to be trusted. */
#include "agents.h"
#include "traps.h"

#if UNSPOOL_FINDS_IMAGES_

/* Functions from this one on are the found image's, and the kernel has those before. */
#define FIRST_FOUND 32
#define STUB_SP below_end(MAIN, 16)
#define USER_SP below_end(THIRD, 4096)
/* User memory is not mapped where it is said to be. Only `read` knows that it is this much lower.
 */
#define USER_SHIFT ((word)0x40000000)
#define user(address) ((address) + USER_SHIFT)

static unspool_image found;
static bool is_published;
static unspool_range unmapped;
static unsigned reads_left;
static const uint32_t notes[] = {4, 4, 5, 0x554e47, 0, 4, 4, 3, 0x554e47, 0x78563412};

static const unspool_image *find_image(void *context, word address)
{
    assert_ptr_equal(context, &config);
    return is_published && address != function(FIRST_FOUND - 1) ? &found : NULL;
}

static bool find_user_stack(void *context, word address, unspool_stack *stack)
{
    (void)context;
    *stack = (unspool_stack){
        "user", {user(stacks[THIRD].range.start), user(stacks[THIRD].range.end)}, .user = true};
    return address >= stack->range.start && address < stack->range.end;
}

static bool guarded_read(void *context, word address, void *buffer, size_t size)
{
    word real = address - (address >= user(UNSPOOL_ADDRESS(&arena)) ? USER_SHIFT : 0);

    (void)context;
    if (reads_left == 0 || (real < unmapped.end && unmapped.start < real + size))
        return false;
    reads_left--;
    assert_in_range(real, UNSPOOL_ADDRESS(&arena), UNSPOOL_ADDRESS(&arena + 1) - size);
    memcpy(buffer, pointer(real), size);
    return true;
}

static unspool_range moved(unspool_range range, word shift)
{
    return (unspool_range){range.start + shift * !!range.start, range.end + shift * !!range.start};
}

/* Both images are described by the same tables. */
static void publish(word shift)
{
    finish_world();
    memcpy(arena.between, notes, sizeof notes);
    found =
        shift ? (unspool_image){UNSPOOL_USER_IMAGE} : (unspool_image){.format = unspool_eh_frame};
    found.name = "found";
    found.code = moved((unspool_range){function(FIRST_FOUND), images[0].code.end}, shift);
    found.tables = moved(images[0].tables, shift);
    found.index = moved(images[0].index, shift);
    found.build_id.start = UNSPOOL_ADDRESS(arena.between) + shift;
    found.build_id.end = found.build_id.start + sizeof notes;
    images[0].code.end = function(FIRST_FOUND);
    config.find_image = find_image;
    is_published = true;
}

static size_t count_in_output(const char *wanted)
{
    size_t count = 0;

    for (const char *at = output; (at = strstr(at, wanted)); at++)
        count++;
    return count;
}

static void module_and_kernel_call_each_other(int turns)
{
    word sp = below_end(MAIN, 4096);

    fde(0);
    root_fde(1);
    fde(FIRST_FOUND);
    start_at(function(0), sp);
    while (turns-- > 0)
        sp = returns_to(returns_to(sp, FIRST_FOUND), 0);
    returns_to(sp, 1);
    publish(0);
}

TEST(a_module_is_named_once_before_its_first_frame_in_text_and_in_the_record)
{
    const char *line = "    in image \"found\", build 12345678, loaded at %s, size 8,192\n#1 ";

    module_and_kernel_call_each_other(100);
    report();
    assert_output_has(text(line, shown(function(FIRST_FOUND))));
    assert_output_has("repeats 99 times");
    assert_output_has("end: complete");
    assert_int_equal(count_in_output("in image"), 1);

    use_ram(2048);
    output[0] = '\0';
    assert_code(unspool_record_save(&store, &config, NULL, &(unspool_event){1, &regs}), ERR_OK);
    assert_code(unspool_record_print(&store, &config), ERR_OK);
    assert_output_has(text(line, shown(function(FIRST_FOUND))));
}

TEST(a_module_that_is_withdrawn_during_a_walk_ends_it_without_a_false_frame)
{
    module_and_kernel_call_each_other(2);
    assert_code(unspool_cursor_begin(&cursor, &config, &regs), ERR_OK);
    assert_code(unspool_cursor_next(&cursor), ERR_OK);
    is_published = false;
    assert_code(unspool_cursor_next(&cursor), ERR_OK);
    assert_code(unspool_cursor_next(&cursor), ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

TEST(an_image_that_does_not_hold_the_address_is_ignored)
{
    module_and_kernel_call_each_other(1);
    start_at(0x5000, below_end(MAIN, 4096));
    report();
    assert_int_equal(count_in_output("in image"), 0);
    assert_output_has("(ERR_NATIVE_NO_PID_PAGE_MAPPING)");
}

/* The kernel's function 0, under the stub, over the user's function FIRST_FOUND. Its FDE is open.
 */
static struct trap_frame *system_call(void)
{
    struct trap_frame *frame = put_trap_frame(STUB_SP, user(function(FIRST_FOUND)), user(USER_SP));

    frame->mode = MODE_USER;
    declare_stub();
    add_region((unspool_region)UNSPOOL_ROOT(function(1)));
    start_at(function(0), STUB_SP - FRAME_WORDS * W);
    returns_to(STUB_SP - FRAME_WORDS * W, STUB);
    poke(USER_SP + (FRAME_WORDS - 1) * W, user(call_in(FIRST_FOUND + 1)));
    config.stack_count = 2;
    config.port.find_stack = find_user_stack;
    config.port.read = guarded_read;
    unmapped = (unspool_range){0, 0};
    reads_left = ~0u;
    fde(0);
    root_fde(FIRST_FOUND + 1);
    fde(FIRST_FOUND);
    return frame;
}

/* Not by `walk`, whose second opinion reads memory in its own way. */
static void walk_once(void)
{
    unspool_backtrace(&config, &regs, frames, UNSPOOL_COUNT(frames), &result);
}

static void assert_whole_user_trace(void)
{
    walk_once();
    assert_ended("complete", ERR_OK);
    assert_trace(function(0), call_in(STUB), user(function(FIRST_FOUND)),
                 user(call_in(FIRST_FOUND + 1)));
}

TEST(user_code_is_walked_through_the_guarded_read_alone)
{
    for (int has_index = 0; has_index < 2; has_index++) {
        reset_world();
        with_header = has_index;
        system_call();
        publish(USER_SHIFT);
        assert_whole_user_trace();
        report();
        assert_output_has("from stack \"user\"\n    in image \"found\", build 12345678, loaded at");
    }
}

TEST(a_user_programs_expressions_are_fetched_too)
{
    system_call();
    cfi(DW_CFA_def_cfa_expression);
    expression(DW_OP_breg0 + SP, FRAME_WORDS * W);
    cfi(DW_CFA_offset_extended, SAVED, 1 << 20);
    publish(USER_SHIFT);
    assert_whole_user_trace();
}

TEST(user_code_may_start_at_address_zero)
{
    struct trap_frame *frame = system_call();

    publish(USER_SHIFT);
    found.code.start = frame->pc = 0;
    report();
    assert_output_has("    in image \"found\"");
}

TEST(any_read_of_user_memory_may_fail)
{
    for (int has_index = 0; has_index < 2; has_index++) {
        unsigned needed;

        reset_world();
        with_header = has_index;
        system_call();
        cfi(DW_CFA_def_cfa_expression);
        expression(DW_OP_breg0 + SP, FRAME_WORDS * W);
        publish(USER_SHIFT);
        walk_once();
        needed = ~0u - reads_left;
        for (unsigned allowed = 0; allowed < needed; allowed++) {
            reads_left = allowed;
            walk_once();
            assert_int_not_equal(result.verdict, UNSPOOL_VERDICT_COMPLETE);
        }
    }
}

TEST(without_a_guarded_read_there_is_no_user_image_or_stack)
{
    system_call();
    publish(USER_SHIFT);
    config.port.read = NULL;
    config.fallbacks[0] = unspool_guess_wild_call;
    walk_once();
    assert_ended("foreign-mode", ERR_NATIVE_NO_PID_PAGE_MAPPING);
}

TEST(a_kernel_that_jumps_to_a_user_address_has_made_a_wild_call)
{
    system_call()->mode = MODE_KERNEL;
    publish(USER_SHIFT);
    report();
    assert_int_equal(count_in_output("in image"), 0);
    assert_output_has("end: cfi-error (ERR_NATIVE_NO_PID_PAGE_MAPPING)");
}

TEST(user_tables_cannot_read_the_kernels_memory)
{
    const word secret = 0x5ec2e75ec2e7,
               kernel[] = {below_end(IRQ, 8), UNSPOOL_ADDRESS(arena.before)};
    const unspool_range readable = UNSPOOL_RANGE_OF(arena.before);

    for (int way = 0; way < 4; way++) {
        struct trap_frame *frame;

        reset_world();
        frame = system_call();
        config.readable = &readable;
        config.readable_count = 1;
        poke(kernel[way % 2], secret);
        if (way < 2) {
            cfi(DW_CFA_expression, RA);
            expression(DW_OP_constu, kernel[way]);
        } else if (way == 2) {
            frame->sp = kernel[0] - (FRAME_WORDS - 1) * W;
        } else {
            cfi(DW_CFA_val_expression, RA);
            bytes(10, DW_OP_GNU_encoded_addr, DW_EH_PE_indirect, 0, 0, 0, 0x20, 0, 0, 0, 0);
        }
        publish(USER_SHIFT);
        report();
        assert_int_equal(count_in_output("\n#"), 3);
        assert_int_equal(count_in_output("5ec2e7"), 0);
    }
}

TEST(a_user_sp_that_is_aimed_at_the_kernels_stack_does_not_cost_the_user_pc)
{
    system_call()->sp = STUB_SP - 64 * W;
    publish(USER_SHIFT);
    walk_once();
    assert_trace(function(0), call_in(STUB), user(function(FIRST_FOUND)));
    assert_int_not_equal(result.verdict, UNSPOOL_VERDICT_COMPLETE);
}

TEST(user_code_cannot_lead_back_into_the_kernel)
{
    system_call();
    publish(USER_SHIFT);
    poke(USER_SP + (FRAME_WORDS - 1) * W, call_in(1));
    walk_once();
    assert_int_equal(result.frame_count, 3);
    assert_ended("foreign-mode", ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS);
}

TEST(a_user_programs_entries_and_frames_have_limits)
{
    word sp = USER_SP;

    system_call();
    publish(USER_SHIFT);
    for (int i = 0; i < 1000; i++, sp += FRAME_WORDS * W)
        poke(sp + (FRAME_WORDS - 1) * W, user(call_in(FIRST_FOUND)));
    assert_code(unspool_cursor_begin(&cursor, &config, &regs), ERR_OK);
    while (unspool_cursor_next(&cursor) == ERR_OK)
        ;
    assert_code(unspool_cursor_result(&cursor)->code, ERR_STACK_LENGTH_EXCEEDED);
    assert_int_equal(unspool_cursor_result(&cursor)->frame_count, 2 + 256);

    reset_world();
    system_call();
    for (int i = 0; i < 1000; i++)
        cfi(DW_CFA_nop);
    publish(USER_SHIFT);
    walk_once();
    assert_ended("cfi-error", ERR_CFI_TOO_LONG);
}

TEST(damaged_user_tables_never_take_the_walk_outside_its_reads)
{
    for (int round = 0; round < 4000; round++) {
        const unspool_range *range = round % 4 || round >= 2000 ? &images->tables : &images->index;
        uint8_t kept[512], *target;
        size_t size;
        uint32_t random[4];

        if (round % 2000 == 0) {
            reset_world();
            with_header = round == 0;
            system_call();
            cfi(DW_CFA_def_cfa_expression);
            expression(DW_OP_breg0 + SP, FRAME_WORDS * W);
            publish(USER_SHIFT);
            start_at(user(function(FIRST_FOUND)), user(USER_SP));
            unspool_regs_set(&regs, MODE_REG, MODE_USER);
        }
        target = pointer(range->start);
        size = range->end - range->start;
        assert_in_range(size, 1, sizeof kept);
        memcpy(kept, target, size);
        fill_randomly(random, sizeof random);
        for (size_t i = 0; i < UNSPOOL_COUNT(random); i++)
            target[random[i] % size] = (uint8_t)(random[i] >> 16);
        walk_once();
        for (size_t i = 0; i < result.frame_count; i++)
            assert_false(frames[i].pc_is_return_address && frames[i].pc < found.code.start);
        memcpy(target, kept, size);
    }
}

static bool one_task(void *context, word *position, unspool_task *task)
{
    task->regs = *(const unspool_regs *)context;
    return (*position)++ == 0;
}

TEST(another_tasks_trace_stops_at_user_code_since_the_hooks_know_only_this_process)
{
    unspool_regs parked;
    unspool_platform platform = {.next_task = one_task, .context = &parked};

    system_call();
    publish(USER_SHIFT);
    parked = regs;
    for (int starts_in_user_code = 0; starts_in_user_code < 2; starts_in_user_code++) {
        if (starts_in_user_code)
            unspool_regs_from_trap(&parked, &layout, pointer(STUB_SP));
        output[0] = '\0';
        unspool_print_event(&config, &platform,
                            &(unspool_event){1, &regs, .requests = UNSPOOL_REQUEST_TASKS});
        assert_int_equal(count_in_output("in image"), 1);
        assert_int_equal(count_in_output("end: complete"), 1);
        assert_int_equal(count_in_output("end: foreign-mode"), 1);
    }
}

TEST(the_self_check_refuses_a_user_image_among_the_kernels)
{
    system_call();
    publish(USER_SHIFT);
    images[config.image_count++] = found;
    assert_int_not_equal(unspool_check_config(&config), ERR_OK);
    assert_output_has("is a user image, which only find_image may give");
}

#endif
