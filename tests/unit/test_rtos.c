/* An RTOS with two tasks: the running one has the third stack, and the parked one a part of the IRQ
 * stack. */
#include "outlines.h"

struct node {
    word next, previous;
};

static struct block {
    char name[8];
    struct node node;
    word sp;
} *blocks;

static struct node *head;
static word handler_sp;

#ifndef TASK_SP_REG
#define TASK_SP_REG UNSPOOL_REG_SP
#define SWITCHES_IN_TRAP_HANDLER
#endif
#define RUNNING_SP below_end(THIRD, 16)
#define PARKED_SP below_end(IRQ, 16)

static word running_task(void)
{
    return UNSPOOL_ADDRESS(&blocks[0]);
}

static void describe(const unspool_config *given, unspool_task *task)
{
    const struct block *block = pointer(task->id);

    (void)given;
    task->stack = stacks[block == blocks ? THIRD : IRQ].range;
    task->stack_paint = 0xa5;
    unspool_regs_set(&task->regs, UNSPOOL_REG_PC, function(1));
    unspool_regs_set(&task->regs, UNSPOOL_REG_SP, block->sp);
    unspool_regs_set(&task->regs, TASK_SP_REG, block->sp);
    if (block != blocks)
        task->wait = (unspool_wait){
            .kind = UNSPOOL_WAIT_MUTEX, .object = 7, .name = "bus", .holder = running_task()};
}

static unspool_task_list list = {.count = 1, .state = UNSPOOL_TASK_BLOCKED};
static const unspool_scheduler scheduler = {
    .lists = &list,
    .list_count = 1,
    .links = {offsetof(struct node, next), offsetof(struct node, previous)},
    .task_size = sizeof(struct block),
    .node = offsetof(struct block, node),
    .name_size = 8,
    .running_task = running_task,
    .describe = describe,
    .handler_sp = &handler_sp,
};
static unspool_rtos rtos = {.config = &config, .scheduler = &scheduler};

static void make_rtos(void)
{
    static unspool_range ram[3];

    blocks = (struct block *)arena.between;
    list.head = head = (struct node *)(blocks + 2);
    blocks[0] = (struct block){.name = "runner", .sp = RUNNING_SP};
    blocks[1] = (struct block){"waiter", {UNSPOOL_ADDRESS(head), UNSPOOL_ADDRESS(head)}, PARKED_SP};
    head->next = head->previous = UNSPOOL_ADDRESS(&blocks[1].node);
    ram[0] = (unspool_range)UNSPOOL_RANGE(blocks, blocks + 2);
    ram[1] = stacks[THIRD].range;
    ram[2] = stacks[IRQ].range;
    memset(pointer(ram[1].start), 0xa5, ram[1].end - ram[1].start);
    config.readable = ram;
    config.readable_count = UNSPOOL_COUNT(ram);
    config.stack_count = 0;
    config.port.find_stack = unspool_rtos_find_stack;
    config.port.context = &rtos;
    rtos.main_stack = stacks[MAIN].range;
    handler_sp = 0;
}

static const char *stack_at(word address)
{
    unspool_stack stack = {0};

    return unspool_rtos_find_stack(&rtos, address, &stack) ? stack.name : "none";
}

TEST(an_address_below_a_tasks_stack_is_its_own_only_once_it_has_come_near)
{
    word start = stacks[THIRD].range.start;

    make_rtos();
    assert_string_equal(stack_at(start), "runner");
    assert_string_equal(stack_at(below_end(MAIN, 1)), "main");
    assert_string_equal(stack_at(stacks[THIRD].range.end), "none");
    assert_string_not_equal(stack_at(start - W), "runner");
    poke(start + W, 0);
    assert_string_equal(stack_at(start - W), "runner");
    assert_string_equal(stack_at(below_end(MAIN, 1)), "main");
}

#ifdef SWITCHES_IN_TRAP_HANDLER
TEST(a_trap_handlers_callee_leads_into_the_running_task)
{
    make_rtos();
    fde(0);
    fde(1);
    root_fde(2);
    start_at(function(0), below_end(MAIN, 32));
    handler_sp = returns_to(below_end(MAIN, 32), 5); /* which has no CFI */
    returns_to(RUNNING_SP, 2);
    config.fallbacks[0] = unspool_rtos_leave_handler;
    walk();
    assert_trace(function(0), call_in(5), function(1), call_in(2));
    assert_ended("complete", ERR_OK);

    handler_sp += W;
    walk();
    assert_trace(function(0), call_in(5));
}
#endif

static void scan(struct unspool_outline *state, const unspool_regs *first, word sp)
{
    static const struct unspool_trigger_ event = {
        .kind = UNSPOOL_EVENT_ASSERT, .message = "n < 4", .file = "uart.c", .line = 40};
    unspool_task task;

    unspool_outline_rtos_(state, first, sp, &event, &task);
}

static bool record_has(const char *words)
{
    size_t size = fetch_record(), length = strlen(words) + 1;

    for (size_t i = 0; i + length <= size; i++)
        if (memcmp(record + i, words, length) == 0)
            return true;
    return false;
}

TEST(an_rtos_outline_has_each_tasks_return_addresses_and_none_of_its_secrets)
{
    const word sps[] = {RUNNING_SP, PARKED_SP};
    const char *const texts[] = {"n < 4", "uart.c", "runner", "waiter", "bus"};

    make_rtos();
    for (int n = 0; n < 2; n++) {
        poke(sps[n] + 10 * W, SECRET);
        poke(sps[n] + 11 * W, as_saved(call_in(3 + n)));
    }
    start_at(function(0), RUNNING_SP);
    make_outline_by(scan);
    for (int n = 0; n < 2; n++) {
        assert_dropped(sps[n] + 10 * W);
        assert_kept(sps[n] + 11 * W, as_saved(call_in(3 + n)));
    }
    for (size_t i = 0; i < UNSPOOL_COUNT(texts); i++)
        assert_true(record_has(texts[i]));
    assert_int_equal(outline.ending, WHOLE);
}
