/* The fuzzers' input: this header, then .eh_frame, its index, and stack words to the end. The unit
 * tests write one for each walk that they make, as seeds. */
#ifndef SNAPSHOT_H
#define SNAPSHOT_H

#include "arena.h"

/* Only this much of each stack is declared. */
#define SNAPSHOT_STACK_WORDS 2100

enum {
    WITH_EXECUTE_ONLY = 1,
    WITH_FALLBACKS = 2,
    WITH_REGIONS = 4,
    WITH_READ = 8,
    WITH_FIND_STACK = 16,
    WITH_PARTIAL_STACK = 32,
    WITH_PRIVILEGED_IMAGE = 64,
    WITH_LINKED_FRAME = 128,
};

struct __attribute__((packed)) snapshot {
    uint16_t tables_size, index_size;
    uint8_t options, frame_register;
    int8_t frame_offset;
    uint8_t link_depth; /* in words below the IRQ stack's end; 0 for no link */
    unspool_regmask known;
    word value[UNSPOOL_REG_COUNT];
};

struct __attribute__((packed)) stack_word {
    uint8_t stack;
    uint16_t depth;
    word value;
};

#endif
