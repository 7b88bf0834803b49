/* The insides of a dumper's state. They are visible only so that a caller can allocate one: any
 * release may change anything here. */
#ifndef UNSPOOL_PRIVATE_DUMP_H
#define UNSPOOL_PRIVATE_DUMP_H

#include <unspool/record.h>
#include <unspool/walk.h>

#define UNSPOOL_AGENT_COUNT_ 16
/* CPUs whose numbers differ by this share one flag while they wait. */
#define UNSPOOL_WAITING_CPUS_ (sizeof(void *) == 8 ? 256u : 32u)

#define UNSPOOL_UNIT_SIZE_ 32
#define UNSPOOL_PART_SIZE_ 128

struct unspool_heartbeat;

/* An open store, or a port that takes a record as lines. Bytes that are written are gathered into
 * units: what a medium programs at once, or what a line holds. record/stream.h shows the layout. */
struct unspool_stream {
    bool failed;
    bool has_early_commit; /* when writing: room has been left for one */
    bool is_cut;           /* when reading: the record is the early commit's */
    uint8_t refusal;       /* an archive may give one once it has seen the record's start */
    const unspool_store *store;
    union {
        const struct unspool_heartbeat *heartbeat; /* while a store is claimed */
        const unspool_port *port;                  /* for lines */
    };
    uint32_t line; /* the number of the next */

    /* A store's `medium` fills in those of these that it has. */
    size_t capacity;
    uint8_t *ram;          /* for a medium that is memory: where offset 0 is */
    uint32_t later_events; /* since the record */
    uint32_t early_crc;    /* the last bytes of an early commit's record */
    /* Reads the record that was found. The caller keeps within its size. */
    bool (*read)(const struct unspool_stream *stream, size_t offset, void *buffer, size_t size);
    size_t unit, start;
    size_t commit_size; /* in whole units */
    uint8_t *buffer;    /* of a unit */
    /* Writes the unit in hand. If `is_last`, it returns only once all would outlast a reset. */
    bool (*program)(struct unspool_stream *stream, bool is_last);

    size_t position; /* of the unit in hand, or when reading of the record */
    size_t held;     /* in that unit */
    size_t size;     /* of the record */
    uint32_t crc;
    uint64_t own_buffer[UNSPOOL_UNIT_SIZE_ / 8];
};

struct unspool_record_writer {
    /* An unlikely number between items, so after a fault it says whether the record can go on. */
    volatile uint8_t readiness;
    volatile bool has_trace; /* and all else that comes before the requests */
    uint32_t tags;           /* of the items so far, as bits */
    unspool_word last_pc;
    /* The last part: its tag, its length and its fields. It is written when the next one begins. */
    uint8_t part[2 + UNSPOOL_PART_SIZE_];
    struct unspool_stream stream;
};

/* Turns walks into items. */
struct unspool_emitter {
    struct unspool_item_sink *sink;
    const unspool_config *config;
    unspool_word outermost_sp; /* of the last context that a trace entered */
    union {
        unspool_cursor cursor;
        struct unspool_record_writer writer; /* for a printed dump's timeline, after every walk */
    };
};

/* An event's requests may need room for a task too. */
struct unspool_event_emitter {
    struct unspool_emitter emitter;
    unspool_task task;
};

/* A sink's `write` as a port. */
struct unspool_text_output {
    unspool_port port;
    const struct unspool_sink *sink;
    bool failed;
};

/* A configuration with no hooks and no tables. A walk by it finds the first frame, and no more. */
struct unspool_bare_config {
    unspool_config config;
    unspool_image image;
};

/* All that is needed to go on after a fault, which may take the stack with it. */
struct unspool_dump {
    volatile uint8_t running;      /* an agent's index plus one */
    volatile uint8_t saves;        /* how many times it has begun a record that it has not ended */
    volatile uint8_t stopped;      /* like `running`: one that an interrupt stopped, or zero */
    volatile uint8_t preparations; /* how many tries at the jobs before the agents are used up */
    volatile uint8_t interruptions;
    volatile bool is_failing_over, has_saved, suspects_hooks, has_halted, is_printing_interruption;
    /* These four hold unlikely numbers when set, so that a wild write does not set them. */
    volatile uint32_t owner, uses_slots, has_counts;
    volatile uint32_t is_emitter_taken; /* by an agent that may go on */
    volatile unspool_word reset_sp;     /* while the platform's `reset` runs */
    volatile uint32_t progress;         /* for a waiting CPU to watch */
    volatile uint32_t pending;          /* the agents that are still to run, as bits */
    uint32_t matching;                  /* those whose `events` and `filter` match */
    uint32_t event_count;
    const char *given_message;
    /* What to do for the running agent's output, should that agent be stopped. */
    void (*volatile close_output)(struct unspool_dump *dump);

    struct unspool_text_output output;
    unspool_event event;
    char message[UNSPOOL_NAME_SIZE], origin_name[32], label[UNSPOOL_NAME_SIZE];
    /* The trigger's, those of an assert's caller, and those of an event that stops the dump. */
    unspool_regs regs, caller, latest;
    uint32_t counts[UNSPOOL_AGENT_COUNT_];
    volatile uint8_t waiting[UNSPOOL_WAITING_CPUS_];
    struct unspool_bare_config bare;
    struct unspool_record_writer writer;
    /* The largest thing that a dump needs, kept off the stack. A dump that interrupts an agent that
     * may go on has its own. */
    struct unspool_event_emitter scratch;
};

/* The same for UNSPOOL_SAVE_ON_FAULT. */
struct unspool_saved_fault {
    struct unspool_record_writer writer;
    struct unspool_bare_config bare;
};

struct unspool_outline_writer {
    unspool_word last_code;
    unspool_word skipped; /* the words dropped since the last one, as that is encoded */
    unspool_word ending;
    uint8_t *at, *limit; /* beyond which no word may start */
};

#define UNSPOOL_OUTLINE_SPANS_ 6
#define UNSPOOL_MAX_FACT_BYTES_ 32u

/* Where a list of facts has been read up to. Start it with `turn` at zero. */
struct unspool_fact_cursor_ {
    size_t turn;
    char digits[2 * UNSPOOL_MAX_FACT_BYTES_ + 1];
};

/* Memory that an outline has yet to scan, or has. It is a stack in use, or else a trap frame. */
struct unspool_outline_span {
    unspool_range range;
    bool is_stack, is_scanned;
};

/* An outline that is being saved. It is too large for the stack that it is saved on. */
struct unspool_outline {
    struct unspool_outline_writer writer;
    unspool_word fault_address;
    size_t span_count;
    unspool_stack stack, found; /* the one that is being scanned, and the last looked up */
    unspool_config config;      /* without what has stopped an earlier attempt */
    union {
        struct unspool_fact_cursor_ facts; /* which come before any scan */
        struct unspool_outline_span spans[UNSPOOL_OUTLINE_SPANS_];
    };
    struct unspool_stream stream;
    uint8_t part[1 + UNSPOOL_PART_SIZE_];
};

/* The arguments of a trigger. With a `file`, which may be empty, `regs` are those of a function of
 * ours that the trace leaves out, and the trigger never returns. */
struct unspool_trigger_ {
    const struct unspool_dumper *dumper;
    uint32_t kind;
    const char *message;
    const unspool_regs *regs;
    const char *file;
    uint32_t line;
};

enum {
    UNSPOOL_STAGE_NEW_,
    UNSPOOL_STAGE_ADOPTED_,
    UNSPOOL_STAGE_DUMPED_,
    UNSPOOL_STAGE_RESETTING_,
};

/* An episode is one CPU's time on the reserve stack: a first fatal event, and any that interrupt
 * it. Each of those starts another attempt at the first. The ready entry keeps this. */
struct unspool_episode_ {
    volatile uint8_t attempts; /* that have begun */
    volatile uint8_t stage;    /* that a dumper has brought it to */
    /* The kind of event that started this attempt. Zero for a trigger that may return. */
    uint8_t latest_kind;
    /* It was no fault, so a hook may have been hanging rather than failing. */
    bool is_by_interrupt;
    /* An unlikely number, with the count of episodes that have begun and not ended in its low byte.
     * One before this one shows that a reset cut a dump short, and left its state behind. */
    volatile uint32_t unfinished;
};

UNSPOOL_BEGIN_DECLS_

/* Makes one attempt at the record of a fault. */
void unspool_save_fault_(struct unspool_saved_fault *fault,
                         const struct unspool_fault_saver_ *saver,
                         const struct unspool_episode_ *episode, const unspool_regs *regs);

/* Each makes one attempt at an outline. The second is smaller, and serves only the
 * configurations that UNSPOOL_OUTLINE_ON_FAULT chooses it for. */
void unspool_save_outline_(struct unspool_outline *outline,
                           const struct unspool_fault_saver_ *saver,
                           const struct unspool_episode_ *episode, const unspool_regs *regs);
void unspool_save_simple_outline_(const unspool_regs *regs, unsigned attempt,
                                  const unspool_config *config, const unspool_store *store);

/* Dumps an event on the current stack. `episode` is NULL unless the ready entry calls. From its
 * second attempt on, `latest` has the registers of what stopped the one before. */
unspool_error_code unspool_dump_(const struct unspool_trigger_ *trigger,
                                 struct unspool_episode_ *episode, const unspool_regs *latest);

/* The ready entry replaces these two. Without it, the first is unspool_dump_ and the second does
 * nothing. */
unspool_error_code unspool_dump_fatal_(const struct unspool_trigger_ *trigger);
void unspool_clean_cache_(const void *start, size_t size);

/* The ready entry replaces this too, on a Cortex-M with an FPU. It reads S0 to S31 and FPSCR if
 * they are still as they were at the event, and otherwise gives zero. If the hardware had yet to
 * stack them for an interrupted context, it gives the end of that one's frame. */
unspool_word unspool_read_fpu_(const unspool_regs *event, unspool_word *bank);

/* A wild write that has filled a configuration leaves counts that no program has. Its pointers and
 * hooks are then no better. */
static inline bool unspool_is_sane_(const unspool_config *config)
{
    return (config->image_count | config->stack_count | config->region_count |
            config->readable_count) <= UINT16_MAX;
}

UNSPOOL_END_DECLS_

#endif
