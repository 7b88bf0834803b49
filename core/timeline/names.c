/* The names of tasks. They are kept beside the rings, since an entry would soon be overwritten. */
#include "timeline/ring.h"

/* A reader may come at any moment, and takes a name that is empty for none. */
void unspool_timeline_name(const unspool_timeline *timeline, uint32_t task, const char *name)
{
    volatile unspool_task_name *at = unspool_names_of(timeline), *slot = at;
    uint32_t *next = &timeline->state_->next_name, after = 1;

    for (uint32_t i = 0; at != (void *)timeline->first_ring_; i++, at++) {
        if (at->task == task && at->text[0] != '\0') {
            slot = at, after = *next;
            break;
        }
        if (i == *next)
            slot = at, after = i + 1;
    }
    *next = after;
    slot->text[0] = '\0';
    slot->task = task;
    for (size_t i = 0; name && i < sizeof slot->text - 1 && name[i] != '\0'; i++) {
        slot->text[i + 1] = '\0';
        slot->text[i] = name[i];
    }
}
