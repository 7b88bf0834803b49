/* The table of function names. docs/formats.md describes it.
 *
 * Functions are in address order, in blocks that an index finds. A name may start by reusing the
 * start of the one before it, and its bytes may stand for pairs of other bytes. */
#include "base/arch.h"
#include "base/table_header.h"

#define BLOCK_FUNCTIONS 32
#define FIRST_CHARACTER 0x20 /* below it: reuse that many characters; 0 ends the name */
#define FIRST_PAIR 0x80
#define PAIR_MAX_DEPTH 12

typedef struct {
    unspool_u32 unit, stream_offset; /* of its first function */
} name_block;

/* After the blocks come the pairs, and then the stream. */
typedef struct {
    unspool_u32 block_count, pair_count, alignment;
    name_block blocks[];
} names_body;

static const name_block *find_block(const names_body *body, uint32_t unit)
{
    const name_block *block = body->blocks;

    for (size_t count = body->block_count; count > 1; count -= count / 2)
        if (block[count / 2].unit <= unit)
            block += count / 2;
    return block;
}

/* `name` holds the name before, and gets this one. Every symbol ends the name, lengthens it or
 * deepens the stack of pairs, so the work is bounded whatever the table says. */
static bool read_name(const names_body *body, unspool_reader *stream, char *name)
{
    const uint8_t *pairs = (const uint8_t *)&body->blocks[body->block_count];
    uint8_t pending[PAIR_MAX_DEPTH], *top = pending;
    size_t length = 0;

    while (length < UNSPOOL_NAME_SIZE && (top != pending || stream->at != stream->end)) {
        size_t symbol = top != pending ? *--top : *stream->at++;

        for (; symbol >= FIRST_PAIR; symbol = pairs[2 * (symbol - FIRST_PAIR)]) {
            if (symbol - FIRST_PAIR >= body->pair_count || top == pending + PAIR_MAX_DEPTH)
                return false;
            *top++ = pairs[2 * (symbol - FIRST_PAIR) + 1];
        }
        if (symbol > 0 && symbol < FIRST_CHARACTER) {
            length += symbol;
        } else {
            name[length++] = (char)symbol;
            if (symbol == 0)
                return true;
        }
    }
    return false;
}

/* Leaves `stream` at the block that may hold `unit`, and gives that block's first unit. */
static bool open_block(const names_body *body, unspool_word end, uint32_t unit,
                       unspool_reader *stream, uint32_t *start)
{
    size_t left = (size_t)(end - UNSPOOL_ADDRESS(body->blocks));
    const name_block *block;

    if (body->block_count - 1 >= left / sizeof *block)
        return false;
    block = find_block(body, unit);
    *start = block->unit;
    unspool_reader_begin(stream, (const uint8_t *)&body->blocks[body->block_count],
                         unspool_pointer(end));
    left = unspool_reader_left(stream);
    if (body->pair_count > left / 2 || block->stream_offset > left - 2 * (size_t)body->pair_count)
        return false;
    stream->at += 2 * (size_t)body->pair_count + block->stream_offset;
    return true;
}

bool unspool_name_table(const unspool_image *image, unspool_word address, char *name,
                        unspool_word *function)
{
    const unspool_table_header *header =
        unspool_find_header(&image->names, UNSPOOL_MAGIC_NAMES, sizeof(names_body));
    const names_body *body;
    unspool_code_span span;
    unspool_reader stream;
    uint32_t unit, start;

    if (!header || !unspool_find_span(header, image, address, &span))
        return false;
    body = unspool_table_body(header);
    unit = ((uint32_t)(address - span.start) + span.offset) >> UNSPOOL_ARCH_UNIT_SHIFT;
    if (!open_block(body, image->names.end, unit, &stream, &start))
        return false;
    for (size_t i = UNSPOOL_NAME_SIZE; i > 0; i--) /* a corrupt name may reuse what was never set */
        name[i - 1] = 0;

    for (unsigned i = 0; start <= unit && i < BLOCK_FUNCTIONS; i++) {
        uint32_t size_and_flag = (uint32_t)unspool_read_uleb128(&stream);
        uint32_t end = start + size_and_flag / 2;
        uint32_t gap = size_and_flag & 1 ? (uint32_t)unspool_read_uleb128(&stream)
                                         : -end & (body->alignment - 1);

        if (!read_name(body, &stream, name))
            return false;
        if (unit < end) {
            *function = ((address >> UNSPOOL_ARCH_UNIT_SHIFT) - (unit - start))
                        << UNSPOOL_ARCH_UNIT_SHIFT;
            return true;
        }
        start = end + gap;
    }
    return false;
}
