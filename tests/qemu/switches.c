/* Linked into the timeline's demo: prints each switch as the scheduler's own variables show it. */
#include "../footprint/show.h"
#include "scheduler.h"

void *__real_schedule(void *context); /* NOLINT: the linker's name */

void *__wrap_schedule(void *context) /* NOLINT */
{
    size_t before = current;

    context = __real_schedule(context);
    if (current != before) {
        show("clock", board_clock());
        show("hertz", BOARD_CLOCK_HERTZ);
        show("task", current);
        show("old_state", tasks[before].state);
    }
    return context;
}
