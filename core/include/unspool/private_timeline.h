/* The insides of a timeline's memory. They are visible only so that a caller can allocate it.
 * timeline/ring.h says how they are used. A record has a name, a ring and a cell as they lie here.
 */
#ifndef UNSPOOL_PRIVATE_TIMELINE_H
#define UNSPOOL_PRIVATE_TIMELINE_H

#include <unspool/private_cells.h>
#include <unspool/types.h>

struct unspool_emitter;

/* The names follow it. */
struct unspool_timeline_state_ {
    uint32_t owner;               /* which build has started it */
    volatile uint32_t event_time; /* of the event that a dumper is at work on */
};

struct unspool_task_name_ {
    uint32_t task;
    char text[20];
};

/* Its cells follow it. A position counts all the cells that have ever been taken. */
struct unspool_ring_ {
    volatile uint32_t head;    /* the next position */
    volatile uint32_t is_busy; /* on a CPU without atomic instructions: `head` is being moved */
    /* After the last drain: the head, and how many entries had been printed or said to be lost. */
    uint32_t drained, accounted;
    uint32_t dropped, unused;
    uint32_t added, last_time; /* of the entry that was finished last */
} __attribute__((aligned(8)));

struct unspool_cell_ {
    uint32_t value, header;
};

/* An array's size is negative unless `bytes` is a power of two, from 64 up. */
#define UNSPOOL_CELLS_IN_(bytes)                                                                   \
    ((bytes) >= 64 && !((bytes) & ((bytes) - 1)) ? (int)(bytes) / 8 : -1)

/* An entry's kind, and how many cells it takes. */
#define UNSPOOL_SHAPE_(kind, cells) ((uint32_t)(cells) << 16 | (kind))

/* The host tool gives an image that has this symbol a denser index in its compact tables. */
#define UNSPOOL_MARK_AS_SAMPLED_() __asm__(".weak unspool_is_sampled_; .set unspool_is_sampled_, 1")

/* A message's format and arguments, as words. A third argument is an undeclared name. */
#define UNSPOOL_WORDS_OF_(...)                                                                     \
    UNSPOOL_FIFTH_(__VA_ARGS__, unspool_a_message_takes_two_arguments_at_most_, UNSPOOL_WORDS_3_,  \
                   UNSPOOL_WORDS_2_, UNSPOOL_WORDS_1_, 0)                                          \
    (__VA_ARGS__)
#define UNSPOOL_FIFTH_(a, b, c, d, fifth, ...) fifth
#define UNSPOOL_WORDS_1_(format) UNSPOOL_ADDRESS("" format)
#define UNSPOOL_WORDS_2_(format, a) UNSPOOL_WORDS_1_(format), UNSPOOL_ADDRESS(a)
#define UNSPOOL_WORDS_3_(format, a, b) UNSPOOL_WORDS_2_(format, a), UNSPOOL_ADDRESS(b)
#define unspool_a_message_takes_two_arguments_at_most_(...) UNSPOOL_TOO_MANY_ARGUMENTS_

#endif
