#include "tables.h"

#include <sanitizer/asan_interface.h>

struct unwind_table *const table = (struct unwind_table *)arena.tables;

struct header header_for(const char *magic, uint32_t units)
{
    struct header header = {
        "", 1, W, ELF_MACHINE, 1, (uint32_t)function(0), 0, units * INSTRUCTION_ALIGNMENT, 0};

    memcpy(header.magic, magic, 4);
    return header;
}

void place(unspool_range *range, const void *start, size_t size)
{
    finish_world();
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    *range = (unspool_range)UNSPOOL_RANGE(start, (const char *)start + size);
}

void build_table(void)
{
    const uint32_t saved_ra = ENTRY(RA, AT_OFFSET, -W);

    place(&images[0].tables, table, sizeof *table);
    images[0].format = unspool_compact_tables;
    *table = (struct unwind_table){
        header_for("USPU", 610),
        .kept_low = 1u << FP | 1u << SAVED_TOO,
        .page_bits = 9,
        .page_count = 2,
        .rule_count = 10,
        .segment_count = 6,
        .node_count = 6,
        .pages = {0, 3 << 10 | (512 - 363)},
        .rules = {HEAD(SP, 2 * W), saved_ra | LAST, HEAD(SP, 4 * W), saved_ra | LAST,
                  HEAD(SP, 6 * W), saved_ra | LAST, HEAD(SP, 8 * W), saved_ra,
                  ENTRY(FP, AT_OFFSET, -2 * W), ENTRY(SAVED, UNDEFINED, 0) | LAST},
        .segments = {SEGMENT(2, 63), CONTINUATION(237), SEGMENT(4, 63), CONTINUATION(237),
                     SEGMENT(5, 10)},
        .nodes = {{0, 0, STARTS_FUNCTION},
                  {2, 0, STARTS_FUNCTION | 2},
                  {4, 1, STARTS_FUNCTION | 4},
                  {2, 0, 0},
                  {NO_RULE, 3, 2},
                  {6, 0, STARTS_FUNCTION}},
    };
    save_seed("tables", table, sizeof *table);
}

word at_unit(word unit)
{
    return function(0) + unit * INSTRUCTION_ALIGNMENT;
}

ErrorCode step_at(word unit)
{
    for (word i = 0; i < 32; i++)
        poke(START_SP + i * W, as_saved(after_call(function(40) + CALL_SPACING * i)));
    start_at(at_unit(unit), START_SP);
    unspool_regs_set(&regs, FP, START_SP + 20 * W);
    unspool_regs_set(&regs, SAVED, 111);
    unspool_regs_set(&regs, SAVED_TOO, 222);
    return step();
}
