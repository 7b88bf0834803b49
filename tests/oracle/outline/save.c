/* Calls the writers as the ready fault entry does, and reads the store as the next boot would. */
#include "outline.h"

enum {
    GENERAL_WRITER,
    SIMPLE_WRITER
};

/* An entry of the file is this, then the words, then the record. */
typedef struct {
    uint8_t writer, label;
    uint16_t word_count;
    uint32_t record_size;
} entry_head;

static void send_record(const unspool_store *store, entry_head head, const unspool_word *words)
{
    static uint8_t record[16384];
    unspool_record_info info;

    if (unspool_record_find(store, &info) || info.size > sizeof record ||
        unspool_record_read(store, 0, record, info.size) || unspool_record_clear(store))
        oracle_fail("the store has no record from writer ", head.writer);
    head.record_size = (uint32_t)info.size;
    file_write(&head, sizeof head);
    file_write(words, head.word_count * sizeof *words);
    file_write(record, info.size);
}

void save_outlines(const struct unspool_fault_saver_ *saver, const unspool_regs *regs,
                   unsigned label, const unspool_word *words, size_t count)
{
    static const struct unspool_episode_ first_attempt = {.attempts = 1};
    static struct unspool_outline outline;
    entry_head head = {GENERAL_WRITER, (uint8_t)label, (uint16_t)count, 0};

    unspool_save_outline_(&outline, saver, &first_attempt, regs);
    send_record(saver->store, head, words);
#if HAS_SIMPLE_WRITER
    head.writer = SIMPLE_WRITER;
    unspool_save_simple_outline_(regs, 1, saver->config, saver->store);
    send_record(saver->store, head, words);
#endif
}
