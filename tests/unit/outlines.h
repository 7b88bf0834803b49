/* Saves outlines of the pretend machine, and reads them back by docs/record-format.md. */
#ifndef OUTLINES_H
#define OUTLINES_H

#include "stores.h"

enum {
    AS_IT_IS,
    AS_DIFFERENCE,
    NEAR_STACK,
    MASKED,
    DROPPED,
};

enum {
    WHOLE,
    CUT_TO_FIT,
    CUT_BY_FAULT,
};

struct kept {
    word at; /* an address, or a register's number */
    word value;
    int kind;
};

extern struct outline {
    struct kept registers[64], words[4096];
    size_t register_count, word_count;
    word scans[16], stacks[16]; /* where each starts */
    size_t scan_count, stack_count, image_count;
    uint8_t id[8]; /* of the first image */
    int ending;
} outline;

/* One attempt, from `regs` into `store`. The first is number 1. */
void attempt_outline(unsigned attempt, bool is_by_interrupt);
/* The store's record, which must be an intact outline, into `outline`. */
void read_outline(void);
/* Both, into blank RAM. */
void make_outline(void);
/* The same, as an RTOS's port does it. */
typedef void outline_scan(struct unspool_outline *state, const unspool_regs *first, word sp);
void make_outline_by(outline_scan *scan);

/* The kind is DROPPED if the outline has none. */
struct kept kept_word(word address);
struct kept kept_register(unsigned number);

#define assert_kept(address, expected)                                                             \
    do {                                                                                           \
        assert_in_range(kept_word(address).kind, AS_IT_IS, NEAR_STACK);                            \
        assert_int_equal(kept_word(address).value, (word)(expected));                              \
    } while (0)
/* But perhaps for the bits that would be a status's mode. */
#define assert_dropped(address) assert_in_range(kept_word(address).kind, MASKED, DROPPED)

/* A value that is no address, and no status of any architecture. */
#define SECRET ((word)0x6b7e15166bfe1517)

#endif
