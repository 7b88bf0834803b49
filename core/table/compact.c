/* The compact table format, searched in place. docs/formats.md describes it.
 *
 *   page --> segment --> node --> node --> ... --> rule
 *
 * The code is cut into segments, and a page names the one that it starts in. A segment names the
 * last row of a sequence that many functions share, such as a prologue; each node links to the
 * row before it. A return address is nearly always past the whole sequence, in that last row. */
#include "base/arch.h"
#include "base/row.h"
#include "table/header.h"

#define PAGE_MAX_BITS 9
#define PAGE_LEAD_BITS 10 /* how far before the page its segment starts */
#define SEGMENT_LENGTH_BITS 6
#define SEGMENT_NODE_BITS 10
#define FUNCTION_MAX_SEGMENTS 0x10000u

#define NODE_STARTS_FUNCTION 0x8000u
#define RULE_NONE 0xffffu
#define RULE_INVALID 0xfffeu

#define FIELD(word, shift, bits) ((uint32_t)(word) >> (shift) & ((1u << (bits)) - 1))
#define SIGNED_FROM(word, shift) ((unspool_word)(unspool_sword)((int32_t)(word) >> (shift)))
#define REGISTER_BITS 6

enum {
    BODY_KEPT_LOW,
    BODY_KEPT_HIGH,
    BODY_PAGE_BITS,
    BODY_PAGES,
    BODY_RULE_WORDS,
    BODY_SEGMENTS,
    BODY_NODES,
    BODY_WORDS,
};
enum {
    NODE_RULE,
    NODE_PREVIOUS,
    NODE_BEGIN,
    NODE_FIELDS
};
enum {
    HEAD_DEREF = 1 << 6,
    HEAD_SIGNAL_FRAME = 1 << 7,
    HEAD_SIGNED = 1 << 8,
    HEAD_VALUE_SHIFT = 9
};
enum {
    ENTRY_IS_LAST = 1 << 9,
    ENTRY_VALUE_SHIFT = 10
};

typedef struct unspool_compact_cache compact_table;

/* A place in the segments: `offset` units past the start of segment `index`. */
typedef struct {
    uint32_t index, offset;
} segment_place;

static UNSPOOL_NOINLINE bool open_compact(const unspool_range *bytes, compact_table *table)
{
    unspool_reader reader;
    const unspool_u32 *body;

    unspool_open_table(&reader, bytes, UNSPOOL_MAGIC_UNWIND, &table->code);
    table->body = body = unspool_read_array(&reader, BODY_WORDS, 4);
    if (!body || body[BODY_NODES] > 0x10000 || body[BODY_PAGE_BITS] > PAGE_MAX_BITS)
        return false;
    unspool_read_array(&reader, body[BODY_PAGES], 4);
    table->rules = unspool_read_array(&reader, body[BODY_RULE_WORDS], 4);
    table->segments = unspool_read_array(&reader, body[BODY_SEGMENTS], 2);
    table->nodes = unspool_read_array(&reader, body[BODY_NODES] * NODE_FIELDS, 2);
    if (body[BODY_NODES] >> SEGMENT_NODE_BITS)
        unspool_skip(&reader, body[BODY_SEGMENTS]);
    return !reader.failed;
}

static uint32_t count_of(const compact_table *table, unsigned field)
{
    return ((const unspool_u32 *)table->body)[field];
}

static uint32_t segment_at(const compact_table *table, size_t index)
{
    return ((const unspool_u16 *)table->segments)[index];
}

/* A segment with no length of its own prolongs the one before, by what is in its node field. */
static bool is_continuation(uint32_t segment)
{
    return FIELD(segment, 0, SEGMENT_LENGTH_BITS) == 0;
}

static uint32_t length_of(uint32_t segment)
{
    return is_continuation(segment) ? segment >> SEGMENT_LENGTH_BITS
                                    : FIELD(segment, 0, SEGMENT_LENGTH_BITS);
}

static unspool_error_code find_segment(const compact_table *table, uint32_t unit,
                                       segment_place *place)
{
    uint32_t page_bits = count_of(table, BODY_PAGE_BITS), count = count_of(table, BODY_SEGMENTS);
    uint32_t page, offset;

    if (unit >> page_bits >= count_of(table, BODY_PAGES))
        return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP;
    page = ((const unspool_u32 *)table->body)[BODY_WORDS + (unit >> page_bits)];
    offset = FIELD(page, 0, PAGE_LEAD_BITS) + FIELD(unit, 0, page_bits);

    for (size_t index = page >> PAGE_LEAD_BITS; index < count; index++) {
        uint32_t segment = segment_at(table, index),
                 length = FIELD(segment, 0, SEGMENT_LENGTH_BITS);

        if (length == 0 && (length = length_of(segment)) == 0)
            break;
        if (offset < length) {
            place->index = (uint32_t)index;
            place->offset = offset;
            return UNSPOOL_ERR_OK;
        }
        offset -= length;
    }
    return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP;
}

static const unspool_u16 *node_at(const compact_table *table, uint32_t number)
{
    const unspool_u16 *nodes = table->nodes;

    return number < count_of(table, BODY_NODES) ? nodes + (size_t)number * NODE_FIELDS : NULL;
}

/* With too many nodes for a segment's field, a byte for each segment follows the nodes. */
static const unspool_u16 *last_node(const compact_table *table, uint32_t index)
{
    uint32_t count = count_of(table, BODY_NODES);
    uint32_t number = segment_at(table, index) >> SEGMENT_LENGTH_BITS;
    const uint8_t *high_bits = (const uint8_t *)table->nodes + (size_t)count * NODE_FIELDS * 2;

    if (count >> SEGMENT_NODE_BITS)
        number |= (uint32_t)high_bits[index] << SEGMENT_NODE_BITS;
    return node_at(table, number);
}

/* Rows begin ever earlier along the links, which bounds the search even in a corrupt table. */
static const unspool_u16 *node_covering(const compact_table *table, const unspool_u16 *node,
                                        uint32_t offset)
{
    uint32_t limit = 1u << SEGMENT_LENGTH_BITS;

    while (node && FIELD(node[NODE_BEGIN], 0, SEGMENT_LENGTH_BITS) > offset) {
        if (FIELD(node[NODE_BEGIN], 0, SEGMENT_LENGTH_BITS) >= limit)
            return NULL;
        limit = FIELD(node[NODE_BEGIN], 0, SEGMENT_LENGTH_BITS);
        node = node_at(table, node[NODE_PREVIOUS]);
    }
    return node;
}

/* Goes back from `place` to the segment that starts its function. The first one on the way that
 * has nodes gives the rule. */
static unspool_error_code find_rule(const compact_table *table, segment_place *place,
                                    uint32_t *rule)
{
    const unspool_u16 *own = NULL;

    for (uint32_t budget = FUNCTION_MAX_SEGMENTS; budget > 0; budget--) {
        if (!is_continuation(segment_at(table, place->index))) {
            const unspool_u16 *node = last_node(table, place->index);

            if (!own)
                own = node_covering(table, node, place->offset);
            if (!own || !node)
                return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP;
            *rule = own[NODE_RULE];
            if (node[NODE_BEGIN] & NODE_STARTS_FUNCTION || *rule == RULE_NONE)
                return UNSPOOL_ERR_OK;
        }
        if (place->index == 0)
            return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_INNER_MAP;
        place->offset += length_of(segment_at(table, --place->index));
    }
    return UNSPOOL_ERR_NATIVE_EXCEEDED_DELTA_LOOKUP_ITERATIONS;
}

/* The only expressions that a table holds: a register plus an offset and, for the CFA, the word
 * at that address. */
static unspool_error_code evaluate_fixed_form(unspool_scope *scope, unspool_word expression,
                                              const unspool_word *cfa, unspool_word *value)
{
    unspool_word address;

    if (unspool_rule_register(scope, FIELD(expression, 0, REGISTER_BITS), &address))
        return UNSPOOL_ERR_UNKNOWN_REGISTER;
    *value = address += SIGNED_FROM(expression, REGISTER_BITS);
    if (!cfa && !unspool_read_word(scope, address, value))
        return unspool_fail(scope, UNSPOOL_ERR_MEMORY_READ, address);
    return UNSPOOL_ERR_OK;
}

static void decode_head(uint32_t head, unspool_row *row)
{
    row->evaluate = evaluate_fixed_form;
    row->cfa_register = FIELD(head, 0, REGISTER_BITS);
    row->cfa_offset = SIGNED_FROM(head, HEAD_VALUE_SHIFT);
    row->cfa_expression = head & HEAD_DEREF ? row->cfa_offset : 0;
    row->signal_frame = (head & HEAD_SIGNAL_FRAME) != 0;
    row->vendor_state = (head & HEAD_SIGNED) != 0;
    row->ruled = 0;
}

/* A head for the CFA, then an entry for each register, the return column's first. */
static unspool_error_code decode_rule(const compact_table *table, uint32_t rule, unspool_row *row)
{
    const unspool_u32 *words = table->rules;
    uint32_t count = count_of(table, BODY_RULE_WORDS);

    if (rule >= RULE_INVALID)
        return rule == RULE_NONE ? UNSPOOL_ERR_NATIVE_LOOKUP_RANGE
                                 : UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
    if (rule + 1 >= count)
        return UNSPOOL_ERR_NATIVE_BAD_UNWIND_INFO_INDEX;
    decode_head(words[rule], row);
    row->return_register = FIELD(words[rule + 1], 0, REGISTER_BITS);
    while (++rule < count) {
        uint32_t reg = FIELD(words[rule], 0, REGISTER_BITS);
        uint32_t kind = FIELD(words[rule], REGISTER_BITS, 3);

        if (reg >= UNSPOOL_REG_COUNT || unspool_has(row->ruled, reg) ||
            kind > UNSPOOL_RULE_VAL_EXPRESSION)
            break;
        unspool_row_set(row, reg, (unspool_rule)kind, SIGNED_FROM(words[rule], ENTRY_VALUE_SHIFT));
        if (words[rule] & ENTRY_IS_LAST)
            return UNSPOOL_ERR_OK;
    }
    return UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID;
}

unspool_error_code unspool_compact_tables(unspool_scope *scope, const unspool_image *image,
                                          unspool_word address, unspool_row *row)
{
    compact_table *table = &scope->cache.compact;
    segment_place place;
    uint32_t offset, rule;
    unspool_error_code code;

    if (scope->cached_image != image)
        scope->cached_image = open_compact(&image->tables, table) ? image : NULL;
    if (!scope->cached_image)
        return UNSPOOL_ERR_NATIVE_LOOKUP_STACK_DELTA_OUTER_MAP;
    if (!unspool_code_offset(&table->code, image, address, &offset))
        return UNSPOOL_ERR_NATIVE_LOOKUP_RANGE;
    code = find_segment(table, offset >> UNSPOOL_ARCH_UNIT_SHIFT, &place);
    if (!code)
        code = find_rule(table, &place, &rule);
    if (code)
        return code;

    row->function = ((address >> UNSPOOL_ARCH_UNIT_SHIFT) - place.offset)
                    << UNSPOOL_ARCH_UNIT_SHIFT;
    /* A register whose rules were dropped may have been changed, so it must not pass for kept. */
    row->preserved =
        UNSPOOL_ARCH_PRESERVED & (unspool_regmask)((uint64_t)count_of(table, BODY_KEPT_HIGH) << 32 |
                                                   count_of(table, BODY_KEPT_LOW));
    return decode_rule(table, rule, row);
}
