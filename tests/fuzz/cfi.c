/* The parser and the instructions: from a snapshot's tables to the row at its PC. */
#include "base/row.h"
#include "machine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unspool_table table = {0};
    unspool_row row;
    word pc;

    if (!load_snapshot(data, size))
        return -1;
    pc = regs.value[UNSPOOL_REG_PC];
    unspool_use_image(&table, &config, &image);
    if (unspool_find_row(&table, pc, &row) == UNSPOOL_ERR_OK &&
        (row.ruled >> (UNSPOOL_REG_COUNT - 1) > 1 || row.return_register >= UNSPOOL_REG_COUNT))
        abort();
    return 0;
}
