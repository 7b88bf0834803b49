/* Generated from spec/items.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_RECORD_OUTLINE_H
#define UNSPOOL_RECORD_OUTLINE_H

enum {
    UNSPOOL_PART_OUTLINE = 20,
    UNSPOOL_PART_WORDS = 21,
    UNSPOOL_PART_STACK = 22,
    UNSPOOL_PART_SWITCH = 26,
};

enum {
    UNSPOOL_MARK_SCAN = -1,
    UNSPOOL_MARK_PIECE = -2,
    UNSPOOL_MARK_CONTEXT = -3,
};

enum {
    UNSPOOL_WORD_PLAIN = 0,
    UNSPOOL_WORD_CODE = 1,
    UNSPOOL_WORD_STACK = 2,
    UNSPOOL_WORD_MASKED = 3,
};

#endif
