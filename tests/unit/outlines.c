#include "outlines.h"

struct outline outline;

static const uint8_t *at;
/* The place of the next word, and the last value that was a difference. */
static word place, last_code;
static bool is_in_memory;

static outline_scan *own_scan;

void attempt_outline(unsigned attempt, bool is_by_interrupt)
{
    const struct unspool_fault_saver_ saver = {
        .config = &config, .store = &store, .scan_ = own_scan};
    const struct unspool_episode_ episode = {.attempts = attempt,
                                             .is_by_interrupt = is_by_interrupt};
    struct unspool_outline state;

    fill_randomly(&state, sizeof state); /* as it may be before .bss is zeroed */
    unspool_save_outline_(&state, &saver, &episode, &regs);
}

static int64_t read_leb128(bool is_signed)
{
    uint64_t value = 0;
    unsigned shift = 0;

    do {
        value |= (uint64_t)(*at & 0x7f) << shift;
        shift += 7;
    } while (*at++ & 0x80);
    if (is_signed && shift < 64 && at[-1] & 0x40)
        value |= UINT64_MAX << shift;
    return (int64_t)value;
}

static void read_word(void)
{
    int64_t first = read_leb128(true), dropped = first >> 2;
    struct kept kept = {.value = (word)read_leb128(true), .kind = (int)(first & 3)};
    word size = is_in_memory ? W : 1;

    if (dropped < 0) {
        assert_in_range(-dropped, 1, own_scan ? 3 : 2);
        if (dropped == -1)
            outline.scans[outline.scan_count++] = kept.value;
        place = kept.value;
        is_in_memory = dropped != -3;
        return;
    }
    if (kept.kind == AS_DIFFERENCE)
        kept.value = last_code += kept.value;
    kept.at = place + (word)dropped * size;
    place = kept.at + size;
    if (is_in_memory)
        outline.words[outline.word_count++] = kept;
    else if (outline.register_count < UNSPOOL_COUNT(outline.registers))
        outline.registers[outline.register_count++] = kept;
}

static void read_part(unsigned tag, const uint8_t *end)
{
    switch (tag) {
    case 5:
        for (int field = 0; field < 3; field++)
            read_leb128(true);
        if (outline.image_count++ == 0)
            memcpy(outline.id, at + 1, *at);
        break;
    case 20:
        outline.image_count++;
        memcpy(outline.id, at, sizeof outline.id);
        at += sizeof outline.id;
        /* fall through */
    case 21:
        while (at < end)
            read_word();
        assert_ptr_equal(at, end);
        break;
    case 22:
        outline.stacks[outline.stack_count++] = (word)read_leb128(true);
        break;
    default:
        if (!own_scan)
            fail_msg("an outline has no part %u", tag);
    }
    at = end;
}

void read_outline(void)
{
    size_t size = fetch_record();
    uint32_t crc = reference_crc(0, record, size - sizeof crc);

    assert_memory_equal(record, ((uint8_t[]){'U', 'S', 'P', 'R', 1, W, ELF_MACHINE, 0}), 8);
    assert_memory_equal(record + size - sizeof crc, &crc, sizeof crc);
    memset(&outline, 0, sizeof outline);
    place = last_code = is_in_memory = 0;
    for (at = record + 8; *at != 0;) {
        unsigned tag = *at++;
        size_t length = (size_t)read_leb128(false);

        read_part(tag, at + length);
    }
    outline.ending = at[1];
    assert_ptr_equal(at + 2 + sizeof crc, record + size);
}

void make_outline(void)
{
    use_ram(MEMORY_SIZE);
    attempt_outline(1, false);
    read_outline();
}

void make_outline_by(outline_scan *scan)
{
    own_scan = scan;
    make_outline();
    own_scan = NULL;
}

static struct kept find_kept(const struct kept *kept, size_t count, word wanted)
{
    for (size_t i = 0; i < count; i++)
        if (kept[i].at == wanted)
            return kept[i];
    return (struct kept){.kind = DROPPED};
}

struct kept kept_word(word address)
{
    return find_kept(outline.words, outline.word_count, address);
}

struct kept kept_register(unsigned number)
{
    return find_kept(outline.registers, outline.register_count, number);
}
