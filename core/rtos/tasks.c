/* A scheduler's tasks, read while it may be in the middle of changing them, or after a wild write.
 *
 * A link is followed only to a control block in declared RAM whose node links back. No node has two
 * such links to it, so a cycle cannot be entered, and the walks from a broken list's two ends
 * cannot meet:
 *
 *     head <-> A <-> B --> ?        ? <-- D <-> E <-> head
 *
 * A matching pair of bad links can still splice two lists, whose tasks are then listed twice.
 */
#include "rtos/rtos.h"

UNSPOOL_NOINLINE bool unspool_rtos_may_read(const unspool_config *config, unspool_word address,
                                            size_t size)
{
    return address % UNSPOOL_WORD_SIZE == 0 &&
           unspool_find_readable(config, address, (unspool_word)size);
}

static bool is_task(const unspool_rtos *rtos, unspool_word id)
{
    return unspool_rtos_may_read(rtos->config, id, rtos->scheduler->task_size);
}

/* A name that has lost its terminator would go on into whatever follows. */
static const char *name_of(const unspool_rtos *rtos, unspool_word id)
{
    const char *name = unspool_pointer(id + rtos->scheduler->name);

    for (size_t i = 0; i < rtos->scheduler->name_size && is_task(rtos, id); i++)
        if (name[i] == '\0')
            return name;
    return NULL;
}

static bool describe_task(const unspool_rtos *rtos, unspool_word id, uint8_t state,
                          unspool_task *task)
{
    unspool_clear(task, sizeof *task);
    task->id = id;
    task->state = state;
    task->name = name_of(rtos, id);
    task->declares_stack = true;
    rtos->scheduler->describe(rtos->config, task);
    task->wait.holder_name = name_of(rtos, task->wait.holder);
    if (!unspool_find_readable(rtos->config, task->stack.start,
                               task->stack.end - task->stack.start))
        task->stack.start = task->stack.end = 0;
    return true;
}

bool unspool_describe_running(const unspool_rtos *rtos, unspool_task *task)
{
    unspool_word id = rtos->scheduler->running_task();

    return is_task(rtos, id) && describe_task(rtos, id, UNSPOOL_TASK_RUNNING, task);
}

typedef struct {
    const unspool_rtos *rtos;
    unspool_word running;
    unspool_word to_skip; /* the entries that earlier calls have given */
    unspool_task *task;
} task_search;

static UNSPOOL_ALWAYS_INLINE unspool_word link_at(unspool_word address)
{
    return *(const volatile unspool_any_word *)unspool_pointer(address);
}

/* An entry is a task, or the break in a list. */
static bool search_list(task_search *search, unspool_word head, uint8_t state)
{
    const unspool_scheduler *scheduler = search->rtos->scheduler;

    for (unsigned is_backwards = 0; is_backwards < 2; is_backwards++) {
        unsigned onwards = scheduler->links[is_backwards], back = scheduler->links[!is_backwards];
        unspool_word node = head;

        for (;;) {
            unspool_word next = link_at(node + onwards), id = next - scheduler->node;

            if ((next != head && !is_task(search->rtos, id)) || link_at(next + back) != node)
                break;
            if (next == head)
                return false;
            if (id != search->running && search->to_skip-- == 0)
                return describe_task(search->rtos, id, state, search->task);
            node = next;
        }
        /* The lists are all zeros until the first task is made. */
        if (!is_backwards && (search->running || link_at(head + back)) && search->to_skip-- == 0) {
            search->task->damage = node + onwards;
            return true;
        }
    }
    return false;
}

/* The position is a count, since a pointer into a list would not say how to go on after a break. */
bool unspool_rtos_next_task(void *context, unspool_word *position, unspool_task *task)
{
    const unspool_rtos *rtos = context;
    const unspool_scheduler *scheduler = rtos->scheduler;
    const unspool_task_list *list = scheduler->lists;
    task_search search;

    search.rtos = rtos;
    search.running = scheduler->running_task();
    search.to_skip = (*position)++;
    search.task = task;
    if (is_task(rtos, search.running) && search.to_skip-- == 0) {
        describe_task(rtos, search.running, UNSPOOL_TASK_RUNNING, task);
        task->regs.known = 0; /* what it last saved is out of date */
        task->damage = 0;
        return true;
    }
    for (; list != scheduler->lists + scheduler->list_count; list++)
        for (unsigned n = 0; n < list->count; n++)
            if (search_list(&search, UNSPOOL_ADDRESS(list->head) + n * scheduler->list_size,
                            list->state))
                return true;
    return false;
}
