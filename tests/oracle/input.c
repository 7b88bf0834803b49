/* What tests/support/oracle_input.py works out from the linked image, and has loaded beside it. */
#include "oracle.h"

extern uint32_t oracle_input[];

static const struct {
    uint32_t table_size, header_size, far_jump_count;
    uint32_t far_jumps[]; /* then the header, then the table */
} *const input = (const void *)oracle_input;

bool oracle_is_far_jump(unspool_word pc)
{
    for (uint32_t i = 0; i < input->far_jump_count; i++)
        if (input->far_jumps[i] == pc)
            return true;
    return false;
}

void oracle_load_tables(unspool_image *eh_frame, unspool_image *underived)
{
    unspool_word header = UNSPOOL_ADDRESS(input->far_jumps + input->far_jump_count);

    if (input->header_size > 0) {
        eh_frame->index.start = header;
        eh_frame->index.end = header + input->header_size;
    }
    underived->tables.start = header + input->header_size;
    underived->tables.end = underived->tables.start + input->table_size;
}
