/* A scheduler's lists, whole and with random damage. */
#include "stores.h"

#define TASKS 12
#define LISTS 3

struct node {
    word next, previous;
};

struct block {
    char name[8];
    struct node node;
    word list;
};

/* It is all that is declared, and the sanitizer guards nothing in the arena. So the hook checks. */
struct kernel_ram {
    struct block blocks[TASKS];
};

#define kernel (*(struct kernel_ram *)arena.between)
#define heads ((struct node *)arena.index)

static word running;

static word running_task(void)
{
    return running;
}

static void describe(const unspool_config *given, unspool_task *task)
{
    assert_ptr_equal(given, &config);
    assert_in_range(task->id - UNSPOOL_ADDRESS(&kernel), 0, sizeof kernel - sizeof(struct block));
}

static const unspool_task_list lists[] = {{heads, LISTS - 1, UNSPOOL_TASK_RUNNABLE},
                                          {heads + LISTS - 1, 1, UNSPOOL_TASK_SLEEPING}};
static const unspool_scheduler scheduler = {
    .lists = lists,
    .list_count = UNSPOOL_COUNT(lists),
    .list_size = sizeof(struct node),
    .links = {offsetof(struct node, next), offsetof(struct node, previous)},
    .task_size = sizeof(struct block),
    .node = offsetof(struct block, node),
    .name = offsetof(struct block, name),
    .name_size = 8,
    .running_task = running_task,
    .describe = describe,
};
static const unspool_rtos rtos = {.config = &config, .scheduler = &scheduler};

static void make_lists(void)
{
    static unspool_range ram;

    ram = (unspool_range)UNSPOOL_RANGE(&kernel, &kernel + 1);
    config.readable = &ram;
    config.readable_count = 1;
    for (int n = 0; n < LISTS; n++)
        heads[n].next = heads[n].previous = UNSPOOL_ADDRESS(&heads[n]);
    for (int n = 0; n < TASKS; n++) {
        struct block *block = &kernel.blocks[n];
        struct node *head = &heads[block->list = next_random() % LISTS];

        strcpy(block->name, text("t%d", n));
        block->node = (struct node){UNSPOOL_ADDRESS(head), head->previous};
        head->previous = ((struct node *)pointer(head->previous))->next =
            UNSPOOL_ADDRESS(&block->node);
    }
    running = UNSPOOL_ADDRESS(&kernel.blocks[next_random() % TASKS]);
}

/* Gives the tasks as bits. */
static unsigned list_tasks(int *breaks)
{
    unsigned found = 0;
    word position = 0;
    unspool_task task = {0};

    for (*breaks = 0; unspool_rtos_next_task((void *)&rtos, &position, &task);
         task = (unspool_task){0}) {
        size_t n = (task.id - UNSPOOL_ADDRESS(&kernel)) / sizeof(struct block);

        assert_true(position <= TASKS + LISTS);
        if (!task.id) {
            ++*breaks;
            continue;
        }
        assert_false(found >> n & 1);
        assert_string_equal(task.name, text("t%zu", n));
        assert_int_equal(task.state == UNSPOOL_TASK_RUNNING, task.id == running);
        found |= 1u << n;
    }
    return found;
}

static word *random_link(void)
{
    size_t n = next_random() % (TASKS + LISTS);
    struct node *node = n < TASKS ? &kernel.blocks[n].node : &heads[n - TASKS];

    return next_random() % 2 ? &node->next : &node->previous;
}

/* Null, unmapped, unaligned, at the very end of RAM, or another link's value, which makes a cycle
 * or joins two lists. */
static word random_damage(void)
{
    const word values[] = {0, 0x7ead0000, *random_link() + 1, UNSPOOL_ADDRESS(&kernel + 1) - W,
                           *random_link()};

    return values[next_random() % UNSPOOL_COUNT(values)];
}

TEST(one_bad_link_costs_no_task_and_is_reported)
{
    for (int round = 0; round < 2000; round++) {
        word *link, before;
        int breaks;

        make_lists();
        before = *(link = random_link());
        *link = random_damage();
        assert_int_equal(list_tasks(&breaks), (1u << TASKS) - 1);
        assert_int_equal(breaks, *link != before);
    }
}

TEST(any_damage_ends_with_no_task_twice_and_costs_only_its_own_lists)
{
    for (int round = 0; round < 2000; round++) {
        struct kernel_ram whole;
        unsigned found, damaged_lists = 0;
        int breaks;

        make_lists();
        whole = kernel;
        for (int n = 0; n < 4; n++)
            kernel.blocks[next_random() % TASKS].node.next = random_damage();
        for (int n = 0; n < 4; n++)
            kernel.blocks[next_random() % TASKS].node.previous = next_random() % 2 ? 0 : 0x7ead0000;
        for (int n = 0; n < TASKS; n++)
            if (memcmp(&whole.blocks[n], &kernel.blocks[n], sizeof(struct block)) != 0)
                damaged_lists |= 1u << kernel.blocks[n].list;
        found = list_tasks(&breaks);
        for (int n = 0; n < TASKS; n++)
            assert_true(found >> n & 1 || damaged_lists >> kernel.blocks[n].list & 1);
    }
}

TEST(a_name_with_no_terminator_is_left_out)
{
    unspool_task task = {0};
    word position = 0;

    make_lists();
    memset(pointer(running), 'x', 8);
    assert_true(unspool_rtos_next_task((void *)&rtos, &position, &task));
    assert_int_equal(task.id, running);
    assert_null(task.name);
}
