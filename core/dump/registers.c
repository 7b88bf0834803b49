/* A frame's registers as items. A fault in the middle of copying a key finds that key in them, so
 * by default only what helps to find the fault is kept. */
#include "dump/emit.h"

/* How far from zero a small number is, and from a range an address that belongs with it. That takes
 * in the constants and variables that lie beside a small firmware's code and stacks. */
#define NEAR 0x10000u

_Static_assert(offsetof(unspool_image, code) == 0, "an image is taken for its range");
_Static_assert(UNSPOOL_ARCH_DATA_REGISTERS <= UINT32_MAX, "a set of them is one number of an item");

/* Those of `registers` whose values are near none of `count` ranges, `stride` bytes apart. */
static UNSPOOL_NOINLINE uint32_t far_from(const unspool_regs *regs, uint32_t registers,
                                          const void *ranges, size_t count, size_t stride)
{
    for (; count > 0; count--, ranges = (const char *)ranges + stride) {
        const unspool_range *range = ranges;

        for (unsigned reg = 0; reg < UNSPOOL_REG_PC; reg++)
            if (regs->value[reg] - range->start + NEAR < range->end - range->start + 2 * NEAR)
                registers &= ~(1u << reg);
    }
    return registers;
}

static uint32_t find_secrets(const unspool_walk *walk)
{
    const unspool_config *config = walk->config;
    const unspool_regs *regs = &walk->regs;
    uint32_t secrets = (uint32_t)(regs->known & UNSPOOL_ARCH_DATA_REGISTERS);
    unspool_range own[3]; /* zero, the faulting address, and a stack that only the hook may know */

    own[0].start = own[0].end = own[1].start = 0;
    unspool_arch_fault_address(regs, &own[1].start);
    own[1].end = own[1].start;
    own[2].start = walk->stack.range.start;
    own[2].end = walk->stack.range.end;
    secrets = far_from(regs, secrets, own, UNSPOOL_COUNT(own), sizeof *own);
    secrets = far_from(regs, secrets, config->images, config->image_count, sizeof *config->images);
    if (config->stack_count > 0)
        secrets = far_from(regs, secrets, &config->stacks->range, config->stack_count,
                           sizeof *config->stacks);
    return far_from(regs, secrets, config->readable, config->readable_count, sizeof *own);
}

/* An item holds registers whose numbers follow one another. */
void unspool_emit_registers(unspool_emitter *emitter, uint32_t frame, uint32_t requests)
{
    const unspool_walk *walk = &emitter->cursor.private_;
    unspool_item *item = &emitter->sink->item;
    uint32_t withheld =
        requests & (UNSPOOL_REQUEST_REGISTERS | UNSPOOL_REQUEST_STACK) ? 0 : find_secrets(walk);
    unspool_regmask left = (walk->regs.known & UNSPOOL_ARCH_DUMPED) ^ withheld;

    while (left != 0) {
        unsigned reg = unspool_arch_lowest(left);
        size_t size = 0;

        item->registers.frame = frame;
        item->registers.first = reg;
        item->bytes = (const uint8_t *)&walk->regs.value[reg];
        for (; unspool_has(left, reg) && size < UNSPOOL_ITEM_BYTES; reg++) {
            left &= left - 1;
            size += sizeof(unspool_word);
        }
        item->size = size;
        unspool_emit(emitter->sink, UNSPOOL_ITEM_REGISTERS);
    }
    item->withheld.registers = withheld;
    if (withheld)
        unspool_emit(emitter->sink, UNSPOOL_ITEM_WITHHELD);
}
