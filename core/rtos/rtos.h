/* What the parts of <unspool/rtos.h> share. */
#ifndef UNSPOOL_RTOS_RTOS_H
#define UNSPOOL_RTOS_RTOS_H

#include <unspool/rtos.h>

#include "walk/walk.h"

/* Describes the running task, with the registers that it last saved. False if there is none. */
UNSPOOL_INTERNAL bool unspool_describe_running(const unspool_rtos *rtos, unspool_task *task);

/* Whether `sp` is on the stack of that task, or has overflowed it. */
UNSPOOL_INTERNAL bool unspool_is_on_task_stack(const unspool_rtos *rtos, const unspool_task *task,
                                               unspool_word sp);

#endif
