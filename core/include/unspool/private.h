/* The insides of a cursor. They are visible only so that a caller can allocate one: any release
 * may change anything here. */
#ifndef UNSPOOL_PRIVATE_H
#define UNSPOOL_PRIVATE_H

#include <unspool/config.h>
#include <unspool/frame.h>

#define UNSPOOL_STACKS_REMEMBERED_ 4

/* Reads of data. Most fall in the same declared range as the one before, and need no search. */
struct unspool_memory {
    const unspool_config *config;
    unspool_range window;
#if UNSPOOL_FINDS_IMAGES_
    /* From the first frame in a user image on. Its tables then get to read only user stacks. */
    bool is_user;
    /* The hooks answer for another process than this trace's, so it enters no user image. */
    bool is_of_other_process;
#endif
};

/* The search table in .eh_frame_hdr: sorted pairs of a function and its FDE. */
struct unspool_fde_index {
    const void *pairs;             /* NULL if there is none that can be used */
    uint32_t power_of_two, excess; /* their number is the sum */
    bool is_wrapped;               /* they are not in the order of their signed offsets */
};

/* A CIE: what a group of FDEs has in common. */
struct unspool_cie {
    unspool_word address; /* zero until one is parsed */
    /* An FDE that starts fewer bytes than this into the section has room for the usual fields. It
     * is zero if this CIE's FDEs do not have the usual form.
     */
    unspool_word usual_reach;
    const uint8_t *instructions, *end;
    uint32_t code_alignment;
    int32_t data_alignment;
    uint8_t return_register, pointer_encoding;
    bool has_augmentation_data, signal_frame;

    /* The row that its instructions give, if that has a rule for the return column at most. */
    bool has_initial_row;
    uint8_t cfa_register;
    int32_t return_rule;
    unspool_word cfa_offset;
    unspool_regmask ruled;
};

/* One range of code, and where it lies among those that a generated table lays end to end. */
struct unspool_code_span {
    unspool_word start;
    uint32_t size, offset;
};

struct unspool_compact_table {
    struct unspool_code_span span; /* of the last lookup; empty until the table is open */
    const void *body, *rules, *segments, *nodes;
    const uint8_t *high_bits; /* of each segment's node, if there are too many for its field */
};

/* An image's unwind table, with what one lookup has learnt for the next. */
struct unspool_table {
    unspool_table_format *format;
    const unspool_image *image;
    const unspool_config *config;
    /* The format sets these. `preserved` keep their values unless a row has a rule for them. */
    bool (*check_row)(struct unspool_walk *walk, struct unspool_row *row); /* may be NULL */
    unspool_error_code (*evaluate)(struct unspool_walk *walk, int32_t expression,
                                   const unspool_word *cfa, unspool_word *value);
    unspool_regmask preserved;
    union {
        struct unspool_compact_table compact;
        struct {
            struct unspool_fde_index index;
            struct unspool_cie cie;
            /* For the expressions of the last row: its FDE's instructions, and a base. */
            const uint8_t *instructions;
            unspool_word far_offset;
        } eh_frame;
#if UNSPOOL_FINDS_IMAGES_
        struct {
            unspool_word pairs, count; /* of the search table; both zero if there is none */
            /* For the expressions of the last row: where its instructions are, and a base. */
            unspool_word fde_instructions, cie_instructions, far_offset;
        } user;
#endif
    } open;
};

/* The members that are used most come first, where instructions reach them in fewer bytes. */
struct unspool_walk {
    unspool_frame frame;
    uint16_t crossings_left;
    uint8_t stacks_left;
    uint8_t level_steps; /* in a row, that did not raise SP */
    bool has_roots;      /* the configuration declares some */
    /* From the step out of a leaf that returns, to the next: how far it has yet to raise SP. */
    bool has_left_leaf;
    uint16_t leaf_pops;
    /* Until the walk ends, `address` is what the last error was about. */
    unspool_result result;
    const unspool_config *config;
    const unspool_image *image;   /* NULL if the PC is in none */
    const unspool_region *region; /* the same */
    uint32_t max_frames;
    uint16_t guess_reason; /* if the frame is a guess: the error that called for one */
    /* How much of its reach each search of the stack must do without. */
    uint16_t search_cut;
    /* The bytes above SP that an ordinary step may load with no further check. */
    unspool_word room;
    /* The return addresses in the frame's range of code that have room for any call before them.
     * That code may be loaded with no further check. */
    unspool_word first_return, returns_size;
    unspool_word regions_start, regions_size; /* no region lies outside this span */
    unspool_stack stack;                      /* with an empty range if it is unknown */
    struct unspool_memory memory;
    struct unspool_table table;
    unspool_word first_error_address;
    /* Once the walk has left a stack that the hardware keeps for handlers: an SP on it. */
    unspool_word handler_sp;
    /* The SPs at which the last few stacks were left: a ring, indexed by `stacks_left`. */
    unspool_word left_at[UNSPOOL_STACKS_REMEMBERED_];
    unspool_regs regs;
};

#endif
