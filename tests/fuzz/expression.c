/* The expression machine. The input is the operations alone. */
#include <string.h>

#include "dwarf/expression.h"
#include "machine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t block[2 + 0x3fff] = {(uint8_t)(size | 0x80), (uint8_t)(size >> 7)};
    unspool_walk walk = {.config = &config, .image = &image, .memory = {.config = &config}};
    word cfa = below_end(MAIN, 1), value;

    if (size > sizeof block - 2)
        return -1;
    memcpy(block + 2, data, size);
    load_tables(block, size + 2);
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++)
        if (reg % 4 != 0)
            unspool_regs_set(&walk.regs, reg, below_end((int)reg % STACK_COUNT, reg));
    unspool_use_image(&walk.table, &config, &image);
    walk.table.open.eh_frame.instructions = arena.tables;
    unspool_evaluate_expression(&walk, UNSPOOL_EXPRESSION_IN_FDE, &cfa, &value);
    unspool_evaluate_expression(&walk, UNSPOOL_EXPRESSION_IN_FDE, NULL, &value);
    return 0;
}
