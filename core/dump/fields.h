/* Generated from spec/items.toml by scripts/generate. */
/* clang-format off */
#ifndef UNSPOOL_DUMP_FIELDS_H
#define UNSPOOL_DUMP_FIELDS_H

typedef enum {
    UNSPOOL_ITEM_EVENT = 1, /* text[0]: message */
    UNSPOOL_ITEM_LABEL = 2, /* text[0]: label */
    UNSPOOL_ITEM_ORIGIN = 3, /* text[0]: name */
    UNSPOOL_ITEM_CAUSE = 4,
    UNSPOOL_ITEM_IMAGE = 5, /* bytes: build_id; text[0]: name */
    UNSPOOL_ITEM_OVERFLOW = 6, /* text[0]: stack */
    UNSPOOL_ITEM_FRAME = 7,
    UNSPOOL_ITEM_REPEAT = 8,
    UNSPOOL_ITEM_OMISSION = 9,
    UNSPOOL_ITEM_CROSSING = 10, /* text[0]: stack; text[1]: trap */
    UNSPOOL_ITEM_STEP_ERROR = 11,
    UNSPOOL_ITEM_FOREIGN = 12,
    UNSPOOL_ITEM_END = 13,
    UNSPOOL_ITEM_REGISTERS = 14, /* bytes: values */
    UNSPOOL_ITEM_MEMORY = 15, /* bytes: contents */
    UNSPOOL_ITEM_TASK = 16, /* text[0]: name */
    UNSPOOL_ITEM_MORE_TASKS = 17,
    UNSPOOL_ITEM_SOURCE = 18, /* text[0]: file */
    UNSPOOL_ITEM_WITHHELD = 19,
    UNSPOOL_ITEM_WAIT = 23, /* text[0]: name; text[1]: holder_name */
    UNSPOOL_ITEM_DAMAGE = 24,
    UNSPOOL_ITEM_FLOATS = 25, /* bytes: values */
    UNSPOOL_ITEM_FOUND_IMAGE = 27, /* bytes: build_id; text[0]: name */
    UNSPOOL_ITEM_CPU = 28, /* text[0]: stack */
    UNSPOOL_ITEM_FACT = 29, /* text[0]: name; text[1]: value */
    UNSPOOL_ITEM_TALLY = 30,
    UNSPOOL_ITEM_TIMELINE = 31, /* bytes: contents */
    UNSPOOL_ITEM_TAGS
} unspool_item_tag;

/* An item's numbers: in the order of a record's part, and by name. */
#define UNSPOOL_ITEM_NUMBERS \
    unspool_word number[6]; \
    struct { unspool_word kind, sequence, cpu, clock, time_low, time_high; } event; \
    struct { unspool_word kind, id; } origin; \
    struct { unspool_word start, size, bias; } image; \
    struct { unspool_word short_by; } overflow; \
    struct { unspool_word how, pc; } frame; \
    struct { unspool_word period, turns; } repeat; \
    struct { unspool_word frames; } omission; \
    struct { unspool_word kind, has_stack; } crossing; \
    struct { unspool_word code, address, is_damage; } step_error; \
    struct { unspool_word code, pc, sp; } foreign; \
    struct { unspool_word verdict, code; } end; \
    struct { unspool_word frame, first; } registers; \
    struct { unspool_word address; } memory; \
    struct { unspool_word id, state, stack_start, stack_size, used, peak; } task; \
    struct { unspool_word line; } source; \
    struct { unspool_word registers; } withheld; \
    struct { unspool_word kind, object, holder, has_timeout; } wait; \
    struct { unspool_word address; } damage; \
    struct { unspool_word frame, first; } floats; \
    struct { unspool_word start, size, bias; } found_image; \
    struct { unspool_word number, has_answered; } cpu; \
    struct { unspool_word number, repeats, unsaved, full; } tally; \
    struct { unspool_word piece, number; } timeline;

/* By tag: how many numbers a part has, whether it has bytes, and how many texts. */
#define UNSPOOL_PART_SHAPES { \
    [UNSPOOL_ITEM_EVENT] = {6, 0, 1}, \
    [UNSPOOL_ITEM_LABEL] = {0, 0, 1}, \
    [UNSPOOL_ITEM_ORIGIN] = {2, 0, 1}, \
    [UNSPOOL_ITEM_CAUSE] = {0, 0, 0}, \
    [UNSPOOL_ITEM_IMAGE] = {3, 1, 1}, \
    [UNSPOOL_ITEM_OVERFLOW] = {1, 0, 1}, \
    [UNSPOOL_ITEM_FRAME] = {2, 0, 0}, \
    [UNSPOOL_ITEM_REPEAT] = {2, 0, 0}, \
    [UNSPOOL_ITEM_OMISSION] = {1, 0, 0}, \
    [UNSPOOL_ITEM_CROSSING] = {2, 0, 2}, \
    [UNSPOOL_ITEM_STEP_ERROR] = {3, 0, 0}, \
    [UNSPOOL_ITEM_FOREIGN] = {3, 0, 0}, \
    [UNSPOOL_ITEM_END] = {2, 0, 0}, \
    [UNSPOOL_ITEM_REGISTERS] = {2, 1, 0}, \
    [UNSPOOL_ITEM_MEMORY] = {1, 1, 0}, \
    [UNSPOOL_ITEM_TASK] = {6, 0, 1}, \
    [UNSPOOL_ITEM_MORE_TASKS] = {0, 0, 0}, \
    [UNSPOOL_ITEM_SOURCE] = {1, 0, 1}, \
    [UNSPOOL_ITEM_WITHHELD] = {1, 0, 0}, \
    [UNSPOOL_ITEM_WAIT] = {4, 0, 2}, \
    [UNSPOOL_ITEM_DAMAGE] = {1, 0, 0}, \
    [UNSPOOL_ITEM_FLOATS] = {2, 1, 0}, \
    [UNSPOOL_ITEM_FOUND_IMAGE] = {3, 1, 1}, \
    [UNSPOOL_ITEM_CPU] = {2, 0, 1}, \
    [UNSPOOL_ITEM_FACT] = {0, 0, 2}, \
    [UNSPOOL_ITEM_TALLY] = {4, 0, 0}, \
    [UNSPOOL_ITEM_TIMELINE] = {2, 1, 0}, \
}

#endif
