/* A port for a scheduler of the program's own, with one task that runs and one that waits for it.
 */
#include <unspool/fault.h>

#include "harness.h"

_Static_assert(UNSPOOL_WAIT_NONE == 0 && UNSPOOL_WAIT_MUTEX == 1 && UNSPOOL_WAIT_SEMAPHORE == 2 &&
                   UNSPOOL_WAIT_RECEIVE == 3 && UNSPOOL_WAIT_SEND == 4 &&
                   UNSPOOL_WAIT_EVENTS == 5 && UNSPOOL_WAIT_NOTIFICATION == 6,
               "records hold these numbers");

struct node {
    struct node *next, *previous;
};

static struct block {
    char name[8];
    struct node node;
    unspool_word saved[9];
} blocks[] = {{.name = "runner"}, {.name = "waiter"}};

static struct node blocked;
static char written[2048];
static size_t length_written;

static void write(void *context, const char *text, size_t size)
{
    (void)context;
    while (size-- > 0 && length_written < sizeof written - 1)
        written[length_written++] = *text++;
}

static bool has_written(const char *expected)
{
    for (const char *text = written; *text; text++) {
        size_t i = 0;

        while (expected[i] && expected[i] == text[i])
            i++;
        if (expected[i] == '\0')
            return true;
    }
    return false;
}

static unspool_word running_task(void)
{
    return UNSPOOL_ADDRESS(&blocks[0]);
}

static void describe(const unspool_config *config, unspool_task *task)
{
    const unspool_word *saved = ((const struct block *)task->id)->saved;
    unspool_wait *wait = &task->wait;
    unspool_wait_kind kind = UNSPOOL_WAIT_MUTEX;

    if (!task->declares_stack || wait->holder_name ||
        !unspool_rtos_may_read(config, UNSPOOL_ADDRESS(saved), sizeof blocks[0].saved))
        harness_exit(1);
    if (task->state == UNSPOOL_TASK_RUNNING) {
        task->stack.start = UNSPOOL_ADDRESS(main_stack);
        task->stack.end = UNSPOOL_ADDRESS(main_stack_end);
        return;
    }
    wait->kind = (uint8_t)kind;
    wait->object = 7;
    wait->name = "bus";
    wait->holder = running_task();
    wait->has_timeout = true;
#ifdef __arm__
    if (unspool_regs_from_switch(&task->regs, saved, saved[8], UNSPOOL_ADDRESS(saved + 9)))
        return;
#endif
    task->damage = UNSPOOL_ADDRESS(saved);
}

static const unspool_task_list list = {.head = &blocked, .count = 1, .state = UNSPOOL_TASK_BLOCKED};
static const unspool_scheduler scheduler = {
    .lists = &list,
    .list_count = 1,
    .list_size = sizeof blocked,
    .links = {offsetof(struct node, next), offsetof(struct node, previous)},
    .task_size = sizeof(struct block),
    .node = offsetof(struct block, node),
    .name = offsetof(struct block, name),
    .name_size = sizeof blocks[0].name,
    .running_task = running_task,
    .describe = describe,
    .switch_code = {0, 0},
    .handler_sp = NULL,
    .handler_stack_size = 0,
};

int main(void);

static const unspool_config config;
static const unspool_dumper dumper;
static const unspool_rtos rtos = {.config = &config,
                                  .scheduler = &scheduler,
                                  .main_stack = UNSPOOL_RANGE(main_stack, main_stack_end),
                                  .dumper = &dumper};

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_region regions[] = {
    UNSPOOL_ROOT(main),
    UNSPOOL_CONTEXT_SWITCH(running_task, UNSPOOL_ADDRESS(running_task) + 2),
};
static const unspool_range ram[] = {UNSPOOL_RANGE(blocks, blocks + 2),
                                    UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
    .readable = ram,
    .readable_count = UNSPOOL_COUNT(ram),
    .fallbacks = {unspool_rtos_leave_handler},
    .port = {.write = write,
             .find_stack = unspool_rtos_find_stack,
             .context = (void *)UNSPOOL_ADDRESS(&rtos)},
};

static void finish(void)
{
    if (!has_written("\"runner\"\n*** ") || !has_written("end: complete") ||
        !has_written("\"waiter\", blocked\n    waits for mutex 7 \"bus\", held by task ") ||
        !has_written("\"runner\", with a timeout\n") || !has_written("!!! the link at 0x"))
        harness_exit(1);
    harness_write("compatible\n", 11);
    harness_exit(0);
}

static unspool_dumper_state state;
static const unspool_agent agent = {.action = unspool_text_action,
                                    .requests = UNSPOOL_REQUEST_TASKS};
static const unspool_dumper dumper = {
    .state = &state,
    .defaults = &agent,
    .default_count = 1,
    .config = &config,
    .platform = {.next_task = unspool_rtos_next_task,
                 .find_origin = unspool_rtos_find_origin,
                 .context = (void *)UNSPOOL_ADDRESS(&rtos)},
};
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = finish, UNSPOOL_FAULT_DUMPER(&dumper)};

int main(void)
{
    blocked.next = blocked.previous = &blocks[1].node;
    blocks[1].node.next = blocks[1].node.previous = &blocked;
    __asm__ volatile("" ::: "memory"); /* or the read may come first */
    return *(volatile int *)HARNESS_BAD_ADDRESS;
}
