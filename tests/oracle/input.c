/* What tests/support/oracle_input.py works out from the linked image, and has loaded beside it. It
 * has only the low 32 bits of each address. */
#include "oracle.h"

/* Code from `start` up to the next stretch. The first starts at 0. */
typedef struct {
    uint32_t start, is_far_jump, has_fde, visits;
} stretch;

extern uint32_t oracle_input[];

static struct {
    uint32_t setting, table_size, header_size, stretch_count;
    stretch stretches[]; /* then the header, then the table */
} *const input = (void *)oracle_input;

static stretch *stretch_at(unspool_word address)
{
    uint32_t low = 0, high = input->stretch_count;

    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;

        if (input->stretches[middle].start <= (uint32_t)address)
            low = middle;
        else
            high = middle;
    }
    return &input->stretches[low];
}

uint32_t oracle_setting(void)
{
    return input->setting;
}

bool oracle_is_far_jump(unspool_word pc)
{
    return stretch_at(pc)->is_far_jump;
}

bool oracle_has_fde(unspool_word address)
{
    return stretch_at(address)->has_fde;
}

void oracle_count_visit(unspool_word pc)
{
    stretch_at(pc)->visits++;
}

void oracle_print_visits(void)
{
    for (uint32_t i = 0; i < input->stretch_count; i++) {
        if (input->stretches[i].visits == 0)
            continue;
        oracle_print("visits ", input->stretches[i].start);
        oracle_print(" ", input->stretches[i].visits);
        oracle_write("\n");
    }
}

void oracle_load_tables(unspool_image *eh_frame, unspool_image *underived)
{
    unspool_word header = UNSPOOL_ADDRESS(input->stretches + input->stretch_count);

    if (input->header_size > 0) {
        eh_frame->index.start = header;
        eh_frame->index.end = header + input->header_size;
    }
    underived->tables.start = header + input->header_size;
    underived->tables.end = underived->tables.start + input->table_size;
}
