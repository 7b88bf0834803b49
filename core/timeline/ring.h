/* A ring is made of cells of 8 bytes. An entry is one cell, and then any tails:
 *
 *               value                                    header
 *     first     | a task, a number or a string's address | time: 24 | lap: 1 | kind: 7 |
 *     a tail    | 32 more bits of the entry              | the same          | TAIL    |
 *
 * A writer takes its cells by moving the head, fills them, and stores the first header last. Until
 * then that header has the lap before's bit, so an entry that a crash has cut is never read, and
 * the entries around it are. docs/record-format.md lists the kinds. */
#ifndef UNSPOOL_TIMELINE_RING_H
#define UNSPOOL_TIMELINE_RING_H

#include <unspool/timeline.h>

#include "base/arch.h"

#define UNSPOOL_CELL_KIND 0x7fu
#define UNSPOOL_CELL_LAP 0x80u

typedef struct unspool_ring_ unspool_ring;
typedef struct unspool_cell_ unspool_cell;
typedef struct unspool_task_name_ unspool_task_name;

static UNSPOOL_ALWAYS_INLINE unspool_cell *unspool_cell_at(unspool_ring *ring, uint32_t mask,
                                                           uint32_t position)
{
    return (unspool_cell *)(ring + 1) + (position & mask);
}

static UNSPOOL_ALWAYS_INLINE uint32_t unspool_header_at(const unspool_timeline *timeline,
                                                        uint32_t position, uint32_t time)
{
    return position & timeline->cell_count_ ? time << 8 | UNSPOOL_CELL_LAP : time << 8;
}

/* Whether the cell at that position has been taken again. */
static UNSPOOL_ALWAYS_INLINE bool unspool_is_lapped(const unspool_timeline *timeline,
                                                    const unspool_ring *ring, uint32_t position)
{
    return ring->head - position > timeline->cell_count_;
}

static inline unspool_task_name *unspool_names_of(const unspool_timeline *timeline)
{
    return (unspool_task_name *)(timeline->state_ + 1);
}

static UNSPOOL_ALWAYS_INLINE unspool_ring *unspool_ring_of(const unspool_timeline *timeline,
                                                           uint32_t cpu)
{
    size_t size = sizeof(unspool_ring) + timeline->cell_count_ * sizeof(unspool_cell);

    return (unspool_ring *)((char *)timeline->first_ring_ + cpu * size);
}

#endif
