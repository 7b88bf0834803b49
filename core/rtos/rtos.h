/* What the parts of <unspool/rtos.h> share. */
#ifndef UNSPOOL_RTOS_RTOS_H
#define UNSPOOL_RTOS_RTOS_H

#include <unspool/rtos.h>

#include "walk/walk.h"

/* Describes the running task, with the registers that it last saved. False if there is none. */
UNSPOOL_INTERNAL bool unspool_describe_running(const unspool_rtos *rtos, unspool_task *task);

/* Whether the first frame of an event, whose SP is `sp`, may be the running task's. */
UNSPOOL_INTERNAL bool unspool_may_be_in_task(const unspool_rtos *rtos, const unspool_task *task,
                                             unspool_word sp);

#endif
