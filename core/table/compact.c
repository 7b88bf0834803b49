/* The compact table format, searched in place. docs/formats.md describes it.
 *
 *   page --> segment --> node --> node --> ... --> rule
 *
 * The code is cut into segments, and a page names the one that it starts in. A segment names the
 * last row of a sequence that many functions share, such as a prologue; each node links to the
 * row before it. A return address is nearly always past the whole sequence, in that last row. */
#include "base/arch.h"
#include "base/table_header.h"

#define PAGE_MAX_BITS 9
#define PAGE_LEAD_BITS 10 /* how far before the page its segment starts */
#define SEGMENT_LENGTH_BITS 6
#define SEGMENT_NODE_BITS 10
#define FUNCTION_MAX_SEGMENTS 0x10000
#define MAX_NODES 0x10000u
#define MAX_COUNT_BITS 26 /* so that no sum of the arrays' sizes wraps */

#define NODE_STARTS_FUNCTION 0x80u
#define RULE_NONE 0xffffu
#define RULE_INVALID 0xfffeu
#define NO_RULE_YET UINT32_MAX

/* A rule's first word gives the CFA. The words after it are a row's rules as they stand. */
#define FIELD(word, shift, bits) ((uint32_t)(word) >> (shift) & ((1u << (bits)) - 1))
#define REGISTER_BITS 6
#define HEAD_DEREF (1 << 6)
#define HEAD_SIGNAL_FRAME (1 << 7)
#define HEAD_SIGNED (1 << 8)
#define HEAD_VALUE_SHIFT 9

typedef struct {
    unspool_u32 kept_low, kept_high;
    unspool_u32 page_bits;
    unspool_u32 page_count, rule_words, segment_count, node_count;
    unspool_u32 pages[];
} compact_body;

typedef struct {
    unspool_u16 rule, previous;
    uint8_t begin; /* where in its segment the row does */
    uint8_t flags;
} compact_node;

typedef struct unspool_compact_table compact_table;

/* The only expressions that a table holds: a register plus an offset and, for the CFA, the word
 * at that address. */
static unspool_error_code evaluate_fixed_form(unspool_walk *walk, int32_t form,
                                              const unspool_word *cfa, unspool_word *value)
{
    unspool_word address;

    if (!unspool_regs_get(&walk->regs, FIELD(form, 0, REGISTER_BITS), value))
        return UNSPOOL_ERR_UNKNOWN_REGISTER;
    address = *value += (unspool_word)(unspool_sword)(form >> REGISTER_BITS);
    if (!cfa && !unspool_read_word(walk, address, value))
        return unspool_fail_at(walk, UNSPOOL_ERR_MEMORY_READ, address);
    return UNSPOOL_ERR_OK;
}

/* Finds the arrays. False unless they all lie before `end`, and the last segment and the last rule
 * each end a search. */
static bool find_arrays(compact_table *open, const compact_body *body, unspool_word end)
{
    unspool_word start = UNSPOOL_ADDRESS(body->pages), at = start;

    if ((body->page_count | body->rule_words | (body->segment_count - 1)) >> MAX_COUNT_BITS ||
        body->node_count > MAX_NODES || body->page_bits > PAGE_MAX_BITS)
        return false;
    open->body = body;
    open->rules = unspool_pointer(at += 4 * body->page_count);
    open->segments = unspool_pointer(at += 4 * body->rule_words);
    open->nodes = unspool_pointer(at += 2 * body->segment_count);
    at += (unspool_word)sizeof(compact_node) * body->node_count;
    open->high_bits = NULL;
    if (body->node_count >> SEGMENT_NODE_BITS) {
        open->high_bits = unspool_pointer(at);
        at += body->segment_count;
    }
    if (at - start > end - start)
        return false;
    return ((const unspool_u16 *)open->nodes)[-1] == 0 &&
           (body->rule_words == 0 ||
            ((const unspool_rule *)open->segments)[-1] & UNSPOOL_RULE_IS_LAST);
}

/* Checks all that holds for the whole range of code around `address`, so that a lookup need not. */
static UNSPOOL_NOINLINE unspool_error_code open_compact(unspool_table *table, unspool_word address)
{
    const unspool_image *image = table->image;
    const unspool_table_header *header =
        unspool_find_header(&image->tables, UNSPOOL_MAGIC_UNWIND, sizeof(compact_body));
    compact_table *open = &table->open.compact;
    const compact_body *body;
    uint32_t last;

    open->span.size = 0;
    if (!header || !find_arrays(open, body = unspool_table_body(header), image->tables.end))
        return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP;
    if (!unspool_find_span(header, image, address, &open->span))
        return UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    last = open->span.offset + (open->span.size - 1);
    if (last < open->span.offset ||
        last >> UNSPOOL_ARCH_UNIT_SHIFT >> body->page_bits >= body->page_count) {
        open->span.size = 0;
        return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP;
    }

    table->evaluate = evaluate_fixed_form;
    /* A register whose rules were dropped may have been changed, so it must not pass for kept. */
    table->preserved = UNSPOOL_ARCH_PRESERVED &
                       (unspool_regmask)((uint64_t)body->kept_high << 32 | body->kept_low);
    return UNSPOOL_ERR_OK;
}

/* The low byte comes first, and is quicker to test than the whole. */
static UNSPOOL_ALWAYS_INLINE int32_t own_length(const unspool_u16 *segment)
{
    return *(const uint8_t *)segment & ((1 << SEGMENT_LENGTH_BITS) - 1);
}

/* A segment with no length of its own prolongs the one before, by what is in its node field. */
static UNSPOOL_ALWAYS_INLINE int32_t length_of(const unspool_u16 *segment)
{
    return own_length(segment) != 0 ? own_length(segment) : *segment >> SEGMENT_LENGTH_BITS;
}

/* The segment after the one that holds `unit`, and how far `unit` is past its start, which is less
 * than zero. A damaged table gives the first segment, which has none before it. */
static UNSPOOL_ALWAYS_INLINE const unspool_u16 *find_next_segment(const compact_table *open,
                                                                  uint32_t unit, int32_t *offset)
{
    const compact_body *body = open->body;
    uint32_t number = unit >> body->page_bits, page = body->pages[number];
    int32_t left = (int32_t)(FIELD(page, 0, PAGE_LEAD_BITS) + unit - (number << body->page_bits));
    const unspool_u16 *next = open->segments;

    if (UNSPOOL_RARELY(page >> PAGE_LEAD_BITS >= body->segment_count))
        return next;
    next += page >> PAGE_LEAD_BITS;
    do {
        int32_t length = own_length(next++);

        if (UNSPOOL_RARELY(length == 0)) {
            if (next[-1] == 0) /* the last */
                return open->segments;
            left -= next[-1] >> SEGMENT_LENGTH_BITS;
        }
        left -= length;
    } while (left >= 0);
    *offset = left;
    return next;
}

/* The row at `offset` in a segment that has a length of its own. Links lead to ever lower numbers,
 * which bounds the search even in a damaged table. */
static UNSPOOL_ALWAYS_INLINE const compact_node *
find_node(const compact_table *open, const unspool_u16 *segment, uint32_t offset)
{
    size_t number = *segment >> SEGMENT_LENGTH_BITS;
    size_t bound = ((const compact_body *)open->body)->node_count;

    if (UNSPOOL_RARELY(open->high_bits))
        number |= (size_t)open->high_bits[segment - (const unspool_u16 *)open->segments]
                  << SEGMENT_NODE_BITS;
    while (number < bound) {
        const compact_node *node = (const compact_node *)open->nodes + number;

        if (node->begin <= offset)
            return node;
        bound = number;
        number = node->previous;
    }
    return NULL;
}

/* Gives the rule for a unit, and how far into its function that is. It goes back to the segment
 * that starts the function: the first one on the way that has nodes gives the rule. */
static UNSPOOL_ALWAYS_INLINE unspool_error_code find_rule(const compact_table *open, uint32_t unit,
                                                          uint32_t *rule, int32_t *offset)
{
    const unspool_u16 *segment = find_next_segment(open, unit, offset);
    uint32_t budget = FUNCTION_MAX_SEGMENTS;

    *rule = NO_RULE_YET;
    while (segment != open->segments) {
        *offset += length_of(--segment);
        if (own_length(segment) != 0) {
            const compact_node *node = find_node(open, segment, (uint32_t)*offset);

            if (!node)
                break;
            *rule = *rule == NO_RULE_YET ? node->rule : *rule;
            if (node->flags & NODE_STARTS_FUNCTION || *rule == RULE_NONE)
                return UNSPOOL_ERR_OK;
        }
        if (--budget == 0)
            return UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS;
    }
    return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP;
}

static UNSPOOL_ALWAYS_INLINE void decode_head(int32_t head, unspool_row *row)
{
    unsigned reg = FIELD(head, 0, HEAD_VALUE_SHIFT); /* if no flag is set */

    row->cfa_offset = (unspool_word)(unspool_sword)(head >> HEAD_VALUE_SHIFT);
    row->vendor_state = 0;
    row->signal_frame = false;
    if (UNSPOOL_RARELY(reg >= UNSPOOL_NO_REGISTER)) {
        reg = head & HEAD_DEREF
                  ? UNSPOOL_CFA_BY_EXPRESSION
                  : (unsigned)unspool_min(FIELD(head, 0, REGISTER_BITS), UNSPOOL_NO_REGISTER);
        row->cfa_expression = head >> HEAD_VALUE_SHIFT;
        row->vendor_state = (head & HEAD_SIGNED) != 0;
        row->signal_frame = (head & HEAD_SIGNAL_FRAME) != 0;
    }
    row->cfa_register = (uint8_t)reg;
}

unspool_error_code unspool_compact_tables(unspool_table *table, unspool_word address,
                                          unspool_row *row)
{
    const compact_table *open = &table->open.compact;
    uint32_t unit, rule;
    int32_t offset = 0;
    unspool_error_code code;

    if (UNSPOOL_RARELY(address - open->span.start >= open->span.size) &&
        (code = open_compact(table, address)))
        return code;
    unit = ((uint32_t)(address - open->span.start) + open->span.offset) >> UNSPOOL_ARCH_UNIT_SHIFT;
    code = find_rule(open, unit, &rule, &offset);
    if (code)
        return code;
    row->function = ((address >> UNSPOOL_ARCH_UNIT_SHIFT) - (uint32_t)offset)
                    << UNSPOOL_ARCH_UNIT_SHIFT;
    if (UNSPOOL_RARELY(rule + 1 >= ((const compact_body *)open->body)->rule_words))
        return rule == RULE_NONE      ? UNSPOOL_ERR_NATIVE_LOOKUP_RANGE
               : rule == RULE_INVALID ? UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID
                                      : UNSPOOL_ERR_NATIVE_BAD_UNWIND_INFO_INDEX;
    row->rules = (const unspool_rule *)open->rules + rule + 1;
    decode_head(row->rules[-1], row);
    return UNSPOOL_ERR_OK;
}
