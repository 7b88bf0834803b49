/* The insides of a dumper's state. They are visible only so that a caller can allocate one: any
 * release may change anything here. */
#ifndef UNSPOOL_PRIVATE_DUMP_H
#define UNSPOOL_PRIVATE_DUMP_H

#include <unspool/record.h>
#include <unspool/walk.h>

#define UNSPOOL_AGENT_COUNT_ 16

#define UNSPOOL_UNIT_SIZE_ 32
#define UNSPOOL_PART_SIZE_ 128

/* Gathers bytes into units: what a medium programs at once, or what a text line holds. */
struct unspool_stream {
    bool failed;
    bool (*write_unit)(struct unspool_stream *stream, bool is_last);
    bool (*commit)(struct unspool_stream *stream); /* optional */
    const void *target;                            /* a store or a port */
    size_t position; /* of the unit in hand: an offset in the store, or a line's number */
    uint8_t *buffer;
    size_t unit, held, size, capacity;
    uint32_t crc;
    uint64_t own_buffer[UNSPOOL_UNIT_SIZE_ / 8];
};

struct unspool_record_writer {
    /* False while the stream is in use, so after a fault it says whether that can be closed. */
    volatile bool is_ready;
    unspool_word last_pc;
    struct unspool_stream stream;
    /* The last part: its tag, its length and its fields. It is written when the next one begins. */
    uint8_t part[2 + UNSPOOL_PART_SIZE_];
};

/* Turns walks into items. */
struct unspool_emitter {
    struct unspool_item_sink *sink;
    const unspool_config *config;
    unspool_word outermost_sp; /* of the last context that a trace entered */
    unspool_cursor cursor;
};

/* A sink's `write` as a port. */
struct unspool_text_output {
    unspool_port port;
    const struct unspool_sink *sink;
    bool failed;
};

/* All that is needed to go on after a fault, which may take the stack with it. */
struct unspool_dump {
    volatile uint8_t running; /* an agent's index plus one */
    volatile bool is_awaited; /* by another CPU */
    volatile bool has_halted, is_printing_interruption;
    /* These three hold unlikely numbers when set, so that a wild write does not set them. */
    volatile uint32_t owner, is_resetting, uses_slots;
    volatile uint32_t progress;     /* for a waiting CPU to watch */
    volatile uint32_t preparations; /* how many of the jobs before the agents have been started */
    volatile uint32_t pending;      /* the agents that are still to run, as bits */
    /* What to do for the running agent's output, should that agent fault. */
    void (*volatile close_output)(struct unspool_dump *dump);

    /* By an agent that may go on. A dump that interrupts it has its own emitter, on the stack. */
    volatile uint32_t is_emitter_taken; /* an unlikely number too */
    struct unspool_text_output output;
    unspool_event event;
    char message[UNSPOOL_NAME_SIZE], origin_name[32], label[UNSPOOL_NAME_SIZE];
    unspool_regs regs;
    uint32_t counts[UNSPOOL_AGENT_COUNT_];
    struct unspool_record_writer writer;
    /* The largest thing that a dump needs, kept off the stack. */
    struct unspool_emitter emitter;
};

/* The same for UNSPOOL_SAVE_ON_FAULT. */
struct unspool_saved_fault {
    struct unspool_record_writer writer;
    volatile bool is_writing;
    unspool_regs regs;
};

UNSPOOL_BEGIN_DECLS_

/* Saves the record of a fault. After a fault in that, call it again with NULL for `regs`. */
void unspool_save_fault_(struct unspool_saved_fault *fault, const unspool_store *store,
                         const unspool_config *config, const unspool_regs *regs);
void unspool_close_cut_record_(struct unspool_record_writer *writer);

/* For UNSPOOL_FAULT_DUMPER: triggers a fault from a handler that never returns. */
struct unspool_dumper;
void unspool_trigger_fault_(const struct unspool_dumper *dumper, const unspool_regs *regs);

UNSPOOL_END_DECLS_

#endif
