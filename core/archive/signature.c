/* Two crashes are the same if they have the same kind, message and assert, in the same build, and
 * the same innermost frames. Their times, tasks, registers and faulting addresses may differ. */
#include "archive/archive.h"
#include "base/reader.h"
#include "record/outline.h"

#define SIGNED_ADDRESSES 16u
#define EVENT_NUMBERS 6u

typedef struct {
    uint32_t crc;
    unsigned addresses;
    bool has_place;
} signer;

static void sign_number(signer *s, unspool_word number)
{
    s->crc = unspool_crc32(s->crc, &number, sizeof number);
}

static void sign_rest(signer *s, const unspool_reader *fields)
{
    s->crc = unspool_crc32(s->crc, fields->at, unspool_reader_left(fields));
}

/* An outline has no frames. Its words that point at code are the nearest thing. */
static void sign_addresses(signer *s, unspool_reader *fields, bool is_outline)
{
    while (s->addresses < SIGNED_ADDRESSES && unspool_reader_left(fields) > 0) {
        unspool_word kind = is_outline ? unspool_read_sleb128(fields) % 4 : UNSPOOL_WORD_CODE;
        unspool_word address = unspool_read_sleb128(fields);

        if (kind == UNSPOOL_WORD_CODE && !fields->failed) {
            sign_number(s, address);
            s->addresses++;
            s->has_place = true;
        }
    }
}

static void sign_part(signer *s, unsigned tag, unspool_reader *fields)
{
    if (tag == UNSPOOL_ITEM_EVENT) {
        sign_number(s, unspool_read_sleb128(fields));
        for (unsigned i = 1; i < EVENT_NUMBERS; i++)
            unspool_read_sleb128(fields);
        sign_rest(s, fields);
    } else if (tag == UNSPOOL_ITEM_SOURCE || tag == UNSPOOL_ITEM_IMAGE) {
        sign_rest(s, fields);
    } else if (tag == UNSPOOL_ITEM_FRAME) {
        unspool_read_u8(fields); /* how they were found */
        sign_addresses(s, fields, false);
    } else if (tag == UNSPOOL_PART_WORDS) {
        sign_addresses(s, fields, true);
    }
}

uint32_t unspool_signature_of(const uint8_t *head, size_t size, bool is_whole)
{
    unspool_reader parts, fields;
    signer s;

    s.crc = s.addresses = 0;
    s.has_place = is_whole;
    unspool_reader_begin(&parts, head, head + size);
    unspool_skip(&parts, UNSPOOL_RECORD_HEADER_SIZE);
    while (s.addresses < SIGNED_ADDRESSES) {
        unsigned tag = unspool_read_u8(&parts);
        size_t length = unspool_read_u8(&parts);

        if (tag == UNSPOOL_CLOSING_TAG || tag == UNSPOOL_ITEM_END || tag == UNSPOOL_ITEM_TASK)
            break;
        length = unspool_min(length, unspool_reader_left(&parts));
        unspool_reader_begin(&fields, parts.at, parts.at + length);
        parts.at += length;
        sign_part(&s, tag, &fields);
    }
    return (s.crc & ~1u) | !s.has_place;
}
