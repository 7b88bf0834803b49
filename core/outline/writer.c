#include "outline/writer.h"

void unspool_put_word(unspool_outline_writer *writer, unsigned kind, unspool_word value)
{
    uint8_t *at = writer->at;

    writer->skipped += kind;
    if (kind == UNSPOOL_WORD_DROPPED)
        return;
    if (at > writer->limit) {
        writer->ending = UNSPOOL_ENDING_NO_ROOM;
        return;
    }
    if (kind == UNSPOOL_WORD_CODE) {
        value -= writer->last_code;
        writer->last_code += value;
    }
    writer->at = unspool_add_number(unspool_add_number(at, writer->skipped), value);
    writer->skipped = 0;
}
