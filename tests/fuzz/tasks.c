/* The reader of a scheduler's lists. The input damages sound ones, a byte at a time. Whatever that
 * leaves, the listing ends, reads only the kernel's RAM, and has no task more than twice.
 * Links that splice two lists lead to their tasks from both heads. */
#include <sanitizer/asan_interface.h>
#include <string.h>

#include "machine.h"

#define TASKS 8
#define LISTS 2

struct node {
    word next, previous;
};

struct block {
    char name[8];
    struct node node;
    unspool_range stack;
    word holder;
};

struct kernel_ram {
    word running;
    struct node heads[LISTS];
    struct block blocks[TASKS];
};

#define kernel (*(struct kernel_ram *)arena.between)

static word running_task(void)
{
    return kernel.running;
}

static void describe(const unspool_config *given, unspool_task *task)
{
    const struct block *block = pointer(task->id);

    (void)given;
    task->stack = block->stack;
    task->stack_paint = 0xa5;
    task->wait.holder = block->holder;
}

static void make_lists(void)
{
    ASAN_UNPOISON_MEMORY_REGION(&kernel, sizeof kernel);
    for (int n = 0; n < LISTS; n++)
        kernel.heads[n].next = kernel.heads[n].previous = UNSPOOL_ADDRESS(&kernel.heads[n]);
    kernel.running = UNSPOOL_ADDRESS(kernel.blocks);
    for (int n = 0; n < TASKS; n++) {
        struct block *block = &kernel.blocks[n];
        struct node *head = &kernel.heads[n % LISTS];

        *block = (struct block){"task",
                                {UNSPOOL_ADDRESS(head), head->previous},
                                UNSPOOL_RANGE(block, block + 1),
                                kernel.running};
        head->previous = ((struct node *)pointer(head->previous))->next =
            UNSPOOL_ADDRESS(&block->node);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const unspool_range ram = UNSPOOL_RANGE(kernel.blocks, kernel.blocks + TASKS);
    const unspool_config declared = {.readable = &ram, .readable_count = 1};
    const unspool_task_list list = {kernel.heads, LISTS, UNSPOOL_TASK_RUNNABLE};
    const unspool_scheduler scheduler = {.lists = &list,
                                         .list_count = 1,
                                         .list_size = sizeof(struct node),
                                         .links = {0, sizeof(word)},
                                         .task_size = sizeof(struct block),
                                         .node = offsetof(struct block, node),
                                         .name_size = sizeof kernel.blocks->name,
                                         .running_task = running_task,
                                         .describe = describe};
    unspool_rtos rtos = {.config = &declared, .scheduler = &scheduler};
    unsigned listings[sizeof kernel / sizeof(word)] = {0};
    unspool_task task = {0};
    unspool_stack stack = {0};

    make_lists();
    for (; size >= 3; data += 3, size -= 3)
        arena.between[(size_t)(data[0] << 8 | data[1]) % sizeof kernel] ^= data[2];
    unspool_rtos_find_stack(&rtos, ram.start, &stack);
    for (word position = 0; unspool_rtos_next_task(&rtos, &position, &task);
         task = (unspool_task){0}) {
        unsigned *count = &listings[task.id ? (task.id - UNSPOOL_ADDRESS(&kernel)) / W : 0];

        if (position > UNSPOOL_COUNT(listings) || (task.id && ++*count > 2) ||
            (task.name && strlen(task.name) >= scheduler.name_size))
            abort();
    }
    return 0;
}
