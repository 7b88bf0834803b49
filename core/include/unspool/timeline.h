/* A flight recorder: the last task switches, interrupts, spans, counters, messages and samples, in
 * one ring for each CPU. docs/timeline.md has the steps.
 *
 * An entry may be added from any context, and never waits. The newest overwrite the oldest. A name
 * must be a constant string of a declared image, since only its address is kept. */
#ifndef UNSPOOL_TIMELINE_H
#define UNSPOOL_TIMELINE_H

#include <unspool/private_timeline.h>
#include <unspool/record.h>

UNSPOOL_BEGIN_DECLS_

/* The type of a timeline's memory: a ring of `bytes` for each of `cpus`, and room for the names of
 * `tasks`. `bytes` is a power of two, and each of the three is at least 1. It must start as zeros,
 * or be given to unspool_timeline_start. */
#define UNSPOOL_TIMELINE_MEMORY(cpus, bytes, tasks)                                                \
    struct {                                                                                       \
        struct unspool_timeline_state_ state_;                                                     \
        struct unspool_task_name_ names_[tasks];                                                   \
        struct {                                                                                   \
            struct unspool_ring_ ring_;                                                            \
            struct unspool_cell_ cells_[UNSPOOL_CELLS_IN_(bytes)];                                 \
        } cpus_[cpus];                                                                             \
    }

/* A timeline. Start it with UNSPOOL_TIMELINE:
 *
 *     static UNSPOOL_TIMELINE_MEMORY(1, 2048, 8) memory;
 *     const unspool_timeline timeline = {UNSPOOL_TIMELINE(memory), .clock = now, .hertz = 1000000};
 */
typedef struct unspool_timeline {
    /* Private: UNSPOOL_TIMELINE sets these. Those that are read together are aligned as pairs. */
    uint32_t cell_count_, cell_mask_;
    struct unspool_timeline_state_ *state_;
    void (*emit_)(struct unspool_emitter *emitter, const struct unspool_timeline *timeline);
    uint32_t cpu_count_, padding_;
    struct unspool_ring_ *first_ring_;
    /* Returns the calling CPU's number, from 0. A CPU that has no ring adds no entries. Required
     * for more than one. */
    uint32_t (*cpu)(void);
    /* Reads a counter that runs upwards, and is the same on every CPU. It is called from wherever
     * an entry is added, and must not add one itself. Required. */
    uint32_t (*clock)(void);
    /* How often it counts in a second. Required. */
    uint32_t hertz;
    /* How many bits it has before it wraps. Default: 32. */
    uint32_t clock_bits;
} __attribute__((aligned(8))) unspool_timeline;

#define UNSPOOL_TIMELINE(memory)                                                                   \
    .cell_count_ = UNSPOOL_COUNT((memory).cpus_[0].cells_),                                        \
    .cell_mask_ = UNSPOOL_COUNT((memory).cpus_[0].cells_) - 1, .state_ = &(memory).state_,         \
    .emit_ = unspool_emit_timeline_, .cpu_count_ = UNSPOOL_COUNT((memory).cpus_),                  \
    .first_ring_ = &(memory).cpus_[0].ring_

/* How much a message matters. */
typedef enum unspool_level {
    UNSPOOL_LEVEL_ERROR,
    UNSPOOL_LEVEL_WARNING,
    UNSPOOL_LEVEL_INFO,
    UNSPOOL_LEVEL_DEBUG,
} unspool_level;

/* Private, for what follows. */
void unspool_timeline_add_(const unspool_timeline *timeline, uint32_t shape, uint32_t value,
                           const void *tails);
void unspool_timeline_sample_(const unspool_timeline *timeline, const unspool_config *config,
                              const unspool_regs *regs, uint32_t task, bool is_in_handler);
void unspool_emit_timeline_(struct unspool_emitter *emitter, const unspool_timeline *timeline);

__attribute__((always_inline)) static inline void
unspool_timeline_add_words_(const unspool_timeline *timeline, uint32_t kind,
                            const unspool_word *words, uint32_t count)
{
    unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(kind, count * (UNSPOOL_WORD_BITS_ / 32)),
                          (uint32_t)words[0], (const char *)words + sizeof(uint32_t));
}

/* Gives a task its name, which is copied and cut to 19 characters. A task is known by the low 32
 * bits of its `id` in a dump. While all the room is taken, a new task gets no name. Only one
 * context at a time may call this or unspool_timeline_exit. */
void unspool_timeline_name(const unspool_timeline *timeline, uint32_t task, const char *name);

/* `task` has ended, or been deleted. Its room for a name is free, and another may get its ID. */
void unspool_timeline_exit(const unspool_timeline *timeline, uint32_t task);

/* This CPU now runs `task`, and has left the last one in `old_state`. */
static inline void unspool_timeline_switch(const unspool_timeline *timeline, uint32_t task,
                                           unspool_task_state old_state)
{
    unspool_timeline_add_(
        timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_SWITCH_ + ((uint32_t)old_state & 7), 1), task, NULL);
}

/* `task` has become runnable. */
static inline void unspool_timeline_wake(const unspool_timeline *timeline, uint32_t task)
{
    unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_WAKE_, 1), task, NULL);
}

/* The handler of interrupt `number` begins. */
static inline void unspool_timeline_enter_irq(const unspool_timeline *timeline, uint32_t number)
{
    unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_ENTER_, 1), number, NULL);
}

/* It ends. */
static inline void unspool_timeline_leave_irq(const unspool_timeline *timeline, uint32_t number)
{
    unspool_timeline_add_(timeline, UNSPOOL_SHAPE_(UNSPOOL_CELL_LEAVE_, 1), number, NULL);
}

/* A span begins in the running task or handler. */
static inline void unspool_timeline_begin(const unspool_timeline *timeline, const char *name)
{
    const unspool_word words[] = {UNSPOOL_ADDRESS(name)};

    unspool_timeline_add_words_(timeline, UNSPOOL_CELL_BEGIN_, words, 1);
}

/* Its latest span of that name ends. */
static inline void unspool_timeline_end(const unspool_timeline *timeline, const char *name)
{
    const unspool_word words[] = {UNSPOOL_ADDRESS(name)};

    unspool_timeline_add_words_(timeline, UNSPOOL_CELL_END_, words, 1);
}

/* A counter has a new value. */
static inline void unspool_timeline_count(const unspool_timeline *timeline, const char *name,
                                          unspool_sword value)
{
    const unspool_word words[] = {UNSPOOL_ADDRESS(name), (unspool_word)value};

    unspool_timeline_add_words_(timeline, UNSPOOL_CELL_COUNTER_, words, 2);
}

/* Adds a message: a string literal, and up to two integers or pointers, each cut to a word. The
 * host fills them in as printf would, for %d, %i, %u, %o, %x, %X, %c, %p and a constant's %s.
 *
 *     UNSPOOL_TIMELINE_LOG(&timeline, UNSPOOL_LEVEL_WARNING, "retry %u of %u", tries, limit);
 */
#define UNSPOOL_TIMELINE_LOG(timeline, level, /* format, */...)                                    \
    do {                                                                                           \
        const unspool_word unspool_words_[] = {UNSPOOL_WORDS_OF_(__VA_ARGS__)};                    \
        const uint32_t unspool_count_ = UNSPOOL_COUNT(unspool_words_);                             \
                                                                                                   \
        unspool_timeline_add_words_(                                                               \
            (timeline), UNSPOOL_CELL_MESSAGE_ + 4 * ((uint32_t)(level) & 3) + unspool_count_ - 1,  \
            unspool_words_, unspool_count_);                                                       \
    } while (0)

/* The host cannot see how often the clock has wrapped between two entries. If a CPU may add none
 * for that long, call this on it at least four times in a wrap. It seldom adds an entry. */
void unspool_timeline_keep_time(const unspool_timeline *timeline);

/* Walks the stack from `regs`, those of the code that a timer has interrupted, and adds its 64
 * innermost frames and the verdict as one entry. `task` is the one that was running. */
static inline void unspool_timeline_sample(const unspool_timeline *timeline,
                                           const unspool_config *config, const unspool_regs *regs,
                                           uint32_t task)
{
    UNSPOOL_MARK_AS_SAMPLED_();
    unspool_timeline_sample_(timeline, config, regs, task, false);
}

#ifdef UNSPOOL_CAPTURED_
/* The same from within the timer's handler. The walk goes out through the trap frame, and the
 * handler's own frames are left out. */
__attribute__((always_inline)) static inline void
unspool_timeline_sample_here(const unspool_timeline *timeline, const unspool_config *config,
                             uint32_t task)
{
    unspool_regs regs;

    UNSPOOL_MARK_AS_SAMPLED_();
    unspool_regs_capture(&regs);
    unspool_timeline_sample_(timeline, config, &regs, task, true);
}
#endif

/* Prints the entries since the last drain as a record's lines, through the port's `write`. Returns
 * how many others were overwritten or dropped. Entries may be added meanwhile, but only one context
 * may drain at a time. */
uint32_t unspool_timeline_drain(const unspool_timeline *timeline, const unspool_config *config);

/* Empties memory that start-up code does not zero, such as retained RAM, and notes that it is now
 * this build's. Call it at boot, before the first entry. */
void unspool_timeline_start(const unspool_timeline *timeline, const unspool_config *config);

/* Like unspool_record_reset. The record ends with what the previous boot has left in the timeline,
 * if that was this build's. Call it before unspool_timeline_start. With no `store`, the record is
 * printed as lines. */
unspool_error_code unspool_timeline_record_reset(const unspool_timeline *timeline,
                                                 const unspool_store *store,
                                                 const unspool_config *config, const char *reason);

UNSPOOL_END_DECLS_

#endif
