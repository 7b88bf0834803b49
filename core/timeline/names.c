/* The names of tasks. They are kept beside the rings, since an entry would soon be overwritten. A
 * slot whose name is empty is free. */
#include "timeline/ring.h"

/* The task's own slot, or else a free one, or else NULL. */
static UNSPOOL_NOINLINE unspool_task_name *slot_for(const unspool_timeline *timeline, uint32_t task)
{
    unspool_task_name *at = unspool_names_of(timeline), *vacant = NULL;

    for (; at != (void *)timeline->first_ring_; at++)
        if (at->text[0] == '\0')
            vacant = at;
        else if (at->task == task)
            return at;
    return vacant;
}

/* A reader may come at any moment, so the name is always terminated. */
void unspool_timeline_name(const unspool_timeline *timeline, uint32_t task, const char *name)
{
    volatile unspool_task_name *slot = slot_for(timeline, task);

    if (!slot)
        return;
    slot->text[0] = '\0';
    slot->task = task;
    for (size_t i = 0; name && i < sizeof slot->text - 1 && name[i] != '\0'; i++) {
        slot->text[i + 1] = '\0';
        slot->text[i] = name[i];
    }
}

/* The name moves into the entry, and so lasts as long as the task's other entries do. */
void unspool_timeline_exit(const unspool_timeline *timeline, uint32_t task)
{
    unspool_task_name *slot = slot_for(timeline, task);

    /* A free slot holds whatever was there before, which must not reach the ring. */
    if (!slot || slot->text[0] == '\0') {
        unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_EXIT_, 1), task, NULL);
        return;
    }
    unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_EXIT_, sizeof *slot / 4), task,
                          slot->text);
    slot->text[0] = '\0';
}
