/* The insides of a cursor. They are visible only so that a caller can allocate one: any release
 * may change anything here. */
#ifndef UNSPOOL_PRIVATE_H
#define UNSPOOL_PRIVATE_H

#include <unspool/config.h>
#include <unspool/frame.h>

/* A parsed Common Information Entry. */
struct unspool_cie {
    unspool_word address; /* zero when nothing is parsed */
    unspool_range instructions;
    unspool_word code_alignment, data_alignment;
    uint8_t return_register, pointer_encoding;
    bool has_augmentation_data, signal_frame;
};

/* What each table format remembers about an image, from one frame to the next. */
struct unspool_eh_frame_cache {
    const void *search_table;
    unspool_word fde_count;
    struct unspool_cie cie;
};

struct unspool_code_map {
    const void *ranges;
    uint32_t count;
};

struct unspool_compact_cache {
    struct unspool_code_map code;
    const void *body, *rules, *segments, *nodes;
};

/* What rules are evaluated against: one frame's registers, and the memory that they may reach. */
struct unspool_scope {
    const unspool_config *config;
    const unspool_image *image; /* NULL if the PC is in none */
    unspool_stack stack;        /* with an empty range if SP is near none */
    unspool_word error_address; /* what the last error was about */
    const unspool_image *cached_image;
    union {
        struct unspool_eh_frame_cache eh_frame;
        struct unspool_compact_cache compact;
    } cache;
    unspool_regs regs;
};

#define UNSPOOL_STACKS_REMEMBERED_ 4

struct unspool_walk {
    unspool_frame frame;
    unspool_result result;
    const unspool_region *region; /* the one that the frame is in, or NULL */
    unspool_return_check *check_return;
    /* The SPs at which the last few stacks were left, newest first. */
    unspool_word left_at[UNSPOOL_STACKS_REMEMBERED_];
    unspool_error_code step_error; /* of the last step, even if a guess made up for it */
    unspool_word step_error_address;
    uint16_t crossings;
    uint8_t level_steps; /* in a row, that did not raise SP */
    struct unspool_scope scope;
};

#endif
