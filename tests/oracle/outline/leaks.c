/* Saves outlines of a stack that is full of data. tests/support/leaks.py makes the same data, and
 * counts what the records have of it. */
#include "outline.h"
#ifndef __arm__
#include "trap_layout.h"
#endif

#define STACK_BYTES 8192
#define WORDS (STACK_BYTES / sizeof(unspool_word))
#define FRAME_WORDS 16 /* the last of each is a return address */

enum {
    RANDOM,
    SMALL_INTEGERS,
    TEXT,
    KINDS
};

static volatile unspool_word data_stack[WORDS];

static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
static const unspool_stack stack = {.range = UNSPOOL_RANGE(data_stack, data_stack + WORDS)};
#ifndef __arm__
static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};
static const unspool_region stub = UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &layout);
#endif

static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
#ifndef __arm__
    .regions = &stub,
    .region_count = 1,
#endif
};

static uint64_t retained[16384 / sizeof(uint64_t)];
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = sizeof retained, .ram = retained};

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = board_finish);

static uint32_t half_of(unsigned kind, uint32_t number)
{
    uint32_t bits = scramble(number), text = 0;

    if (kind != TEXT)
        return bits;
    for (unsigned i = 0; i < 4; i++, bits /= 95)
        text = text << 8 | (' ' + bits % 95);
    return text;
}

static unspool_word datum(unsigned kind, uint32_t number)
{
    uint64_t both = (uint64_t)half_of(kind, 2 * number + 2) << 32 | half_of(kind, 2 * number + 1);

    return (unspool_word)(kind == SMALL_INTEGERS ? both & 0xffff : both);
}

static __attribute__((noinline)) unspool_word own_return_address(void)
{
    __asm__ volatile("");
    return (unspool_word)(uintptr_t)__builtin_return_address(0);
}

void oracle_run(unspool_word stack_start, unspool_word stack_end)
{
    static unspool_regs regs;
    unspool_word return_address = own_return_address();

    (void)stack_start, (void)stack_end;
    /* The workloads are linked, to give the code the size of a real firmware's. */
    __asm__ volatile("" : : "r"(workloads));
    unspool_regs_set(&regs, UNSPOOL_REG_PC, return_address);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, stack.range.start);
#ifdef __arm__
    unspool_regs_set(&regs, UNSPOOL_REG_PSP, stack.range.start);
#endif
    for (unsigned kind = 0; kind < KINDS; kind++) {
        for (uint32_t number = 0; number < oracle_setting();) {
            for (size_t i = 0; i < WORDS; i++, number++)
                data_stack[i] = (i + 1) % FRAME_WORDS ? datum(kind, number) : return_address;
            save_outlines(unspool_fault.saver_, &regs, kind, &return_address, 1);
        }
    }
}
