/* The outline of a small firmware, written straight into retained RAM. It has one image and some
 * stacks, all known at build time, and a CPU that pushes its own trap frames. outline/general.c
 * keeps the same words for any other. */
#include "base/lookup.h"
#include "outline/filter.h"
#include "record/ram.h"

#ifdef UNSPOOL_ARCH_HAS_HARDWARE_RETURN

/* Attempts at RAM are quick, so each way gets several. These are bits of an attempt's number. */
#define SKIPS_FRAME 4u /* with no fault status, only a read tells whether it could be pushed */
#define SKIPS_STACKS 8u

#define SIMPLE_LONGEST_CALL (UNSPOOL_ARCH_CALL_UNITS * sizeof(unspool_code_unit))
#define SEARCH_STEP 256u
/* How far above PSP a task's stack is looked for. PSP may be only what a bootloader has left. */
#define LONGEST_OVERFLOW 8192u

typedef struct {
    unspool_outline_writer writer;
    const unspool_config *config;
    const unspool_stack *stack; /* that kind_near has found */
    unspool_word fault_address;
} simple_outline;

/* The record's start. It has one part, whose length is a ULEB128 of three bytes. The store has just
 * been erased, so no zero needs writing. */
typedef struct {
    uint32_t header[2], tag_and_length, id[UNSPOOL_OUTLINE_ID_SIZE / sizeof(uint32_t)];
} simple_record;

static UNSPOOL_ALWAYS_INLINE unspool_word load(unspool_word address)
{
    return *(const unspool_any_word *)unspool_pointer(address);
}

static UNSPOOL_NOINLINE unsigned kind_near(simple_outline *outline, unspool_word value,
                                           unspool_word margin)
{
    const unspool_config *config = outline->config;
    const unspool_stack *stack = config->stacks;

    if (unspool_is_near(&config->images->code, value, margin))
        return UNSPOOL_WORD_CODE;
    for (size_t left = config->stack_count; left > 0; left--, stack++) {
        outline->stack = stack;
        if (unspool_is_near(&stack->range, value, margin))
            return UNSPOOL_WORD_STACK;
    }
    return UNSPOOL_WORD_DROPPED;
}

static UNSPOOL_NOINLINE void put_simple_register(simple_outline *outline, unspool_word value,
                                                 bool is_data)
{
    unsigned kind = kind_near(outline, value, UNSPOOL_NEAR);

    unspool_put_register(&outline->writer, kind, value, is_data,
                         UNSPOOL_ARCH_HAS_FAULT_STATUS ? outline->fault_address : 0);
}

/* From `at` to the end of its stack, or all of one within `reach` that it may have overflowed. The
 * search looks near the middle of a window that grows up from `at`, so it steps over no stack. */
static void scan_simple_stack(simple_outline *outline, unspool_word at, unspool_word reach)
{
    unspool_word end;

    for (unspool_word half = 0; kind_near(outline, at + half, half) != UNSPOOL_WORD_STACK;
         half += SEARCH_STEP / 2)
        if (half == reach / 2)
            return;
    if (at < outline->stack->range.start)
        at = outline->stack->range.start & -UNSPOOL_WORD_SIZE;
    end = outline->stack->range.end;
    unspool_put_mark(&outline->writer, UNSPOOL_MARK_SCAN, at);
    while (at < end) {
        unspool_word word = load(at);
        unsigned kind = kind_near(outline, word, 0);

        at += UNSPOOL_WORD_SIZE;
        if (unspool_arch_is_special_return(word)) {
            kind = UNSPOOL_WORD_PLAIN;
        } else if (kind == UNSPOOL_WORD_CODE && word & UNSPOOL_CODE_BIT_) {
            if (word - outline->config->images->code.start <= SIMPLE_LONGEST_CALL ||
                !unspool_arch_ends_in_call(unspool_pointer(word - UNSPOOL_CODE_BIT_)))
                kind = UNSPOOL_WORD_DROPPED;
        } else if (kind == UNSPOOL_WORD_CODE) {
            kind = UNSPOOL_WORD_DROPPED;
            if (at < end && unspool_arch_could_be_status(load(at))) {
                /* A trap frame's PC. What looks like its status may yet be an address. */
                unspool_put_word(&outline->writer, UNSPOOL_WORD_CODE, word);
                word = load(at);
                at += UNSPOOL_WORD_SIZE;
                kind = kind_near(outline, word, 0);
                if (kind == UNSPOOL_WORD_DROPPED) {
                    kind = UNSPOOL_WORD_MASKED;
                    word &= UNSPOOL_ARCH_MODE_BITS;
                }
            }
        }
        unspool_put_word(&outline->writer, kind, word);
    }
}

static void put_simple_state(simple_outline *outline, const unspool_regs *regs, unsigned attempt)
{
    unspool_word sp, psp, frame_size, reach = UNSPOOL_LONGEST_RUNAWAY;

    if (UNSPOOL_ARCH_HAS_FAULT_STATUS)
        outline->fault_address = 0;
    frame_size = unspool_arch_examine_entry(regs, &sp, &outline->fault_address);
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++) {
        if (unspool_has(regs->known, reg))
            put_simple_register(outline, regs->value[reg], reg < UNSPOOL_REG_SP);
        else
            outline->writer.skipped += UNSPOOL_WORD_DROPPED;
    }

    unspool_put_mark(&outline->writer, UNSPOOL_MARK_PIECE, sp);
    if (UNSPOOL_ARCH_HAS_FAULT_STATUS || !(attempt & SKIPS_FRAME))
        for (; frame_size > 0; frame_size -= UNSPOOL_WORD_SIZE, sp += UNSPOOL_WORD_SIZE)
            put_simple_register(outline, load(sp), unspool_arch_is_stacked_data(frame_size));

    if (attempt & SKIPS_STACKS) {
        outline->writer.ending = UNSPOOL_ENDING_FAULT;
        return;
    }
    /* A handler's stack, and then that of the task which it interrupted. */
    for (psp = regs->value[UNSPOOL_REG_PSP];; sp = psp, reach = LONGEST_OVERFLOW) {
        scan_simple_stack(outline, sp, reach);
        if (sp - psp <= UNSPOOL_ARCH_LONGEST_FRAME)
            break;
    }
}

static UNSPOOL_ALWAYS_INLINE void close_in_ram(const unspool_stream *stream,
                                               const simple_outline *outline)
{
    simple_record *record = (simple_record *)(stream->ram + UNSPOOL_RAM_START);
    const unspool_range *note = &outline->config->images->build_id;
    /* A note is aligned, though a linker script's symbol may stand before the padding. */
    unspool_word id = (note->start + UNSPOOL_ID_OFFSET + 3) & ~(unspool_word)3;
    uint8_t *at = outline->writer.at;
    uint32_t size = (uint32_t)(at - (uint8_t *)record->id), crc;

    record->header[0] = UNSPOOL_MAGIC_RECORD;
    record->header[1] = UNSPOOL_FORMAT_KIND(UNSPOOL_RECORD_VERSION);
    record->tag_and_length = ((size + (size >> 7 << 7)) << 8) + (0x808000u | UNSPOOL_PART_OUTLINE);
    at[1] = (uint8_t)outline->writer.ending;
    if (id + UNSPOOL_WORD_SIZE < note->end) {
        record->id[0] = load(id);
        record->id[1] = load(id + UNSPOOL_WORD_SIZE);
    }
    size += offsetof(simple_record, id) + UNSPOOL_CLOSING_SIZE;
    crc = unspool_crc32(0, record, size - sizeof crc);
    for (size_t i = UNSPOOL_CLOSING_SIZE - sizeof crc; i < UNSPOOL_CLOSING_SIZE; i++, crc >>= 8)
        at[i] = (uint8_t)crc;
    unspool_flush_ram(stream);
    *unspool_ram_unit_at(stream, 0) = size | (uint64_t)~size << 32;
    unspool_flush_ram(stream);
}

void unspool_save_simple_outline_(const unspool_regs *regs, unsigned attempt,
                                  const unspool_config *config, const unspool_store *store)
{
    simple_outline outline;
    unspool_stream stream;
    uint8_t *record;

    outline.config = config;
    if (unspool_ask_medium(store, &stream, UNSPOOL_STORE_CLAIM + (attempt == 1)))
        return;
    record = stream.ram + UNSPOOL_RAM_START;
    unspool_begin_words(&outline.writer, record + sizeof(simple_record),
                        record + stream.capacity - UNSPOOL_CLOSING_SIZE);
    put_simple_state(&outline, regs, attempt);
    close_in_ram(&stream, &outline);
}

#endif
