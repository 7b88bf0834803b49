/* A frame's registers as items. A fault in the middle of copying a key finds that key in them, so
 * by default only what helps to find the fault is kept. */
#include "dump/emit.h"

/* How far from zero a small number is, and from a range an address that belongs with it. That takes
 * in the constants and variables that lie beside a small firmware's code and stacks. */
#define NEAR 0x10000u

_Static_assert(offsetof(unspool_image, code) == 0, "an image is taken for its range");
_Static_assert(UNSPOOL_ARCH_DATA_REGISTERS <= UINT32_MAX, "a set of them is one number of an item");

/* Whether `value` is near one of `count` ranges, which lie `stride` bytes apart. */
static UNSPOOL_NOINLINE bool is_near(unspool_word value, uintptr_t ranges, size_t count,
                                     size_t stride)
{
    for (; count > 0; count--, ranges += stride) {
        const unspool_range *range = (const unspool_range *)ranges;

        if (value - range->start + NEAR < range->end - range->start + 2 * NEAR)
            return true;
    }
    return false;
}

/* The walk's own stack may be one that only the hook knows. */
static bool may_be_secret(const unspool_walk *walk, unspool_word value, unspool_word fault_address)
{
    const unspool_config *config = walk->config;

    return value + NEAR >= 2 * NEAR && value - fault_address + NEAR >= 2 * NEAR &&
           !is_near(value, (uintptr_t)&walk->stack.range, 1, 0) &&
           !is_near(value, (uintptr_t)config->images, config->image_count, sizeof(unspool_image)) &&
           !is_near(value, (uintptr_t)config->stacks + offsetof(unspool_stack, range),
                    config->stack_count, sizeof(unspool_stack)) &&
           !is_near(value, (uintptr_t)config->readable, config->readable_count,
                    sizeof(unspool_range));
}

static uint32_t find_secrets(const unspool_walk *walk)
{
    unspool_word fault_address = 0;
    uint32_t data = (uint32_t)(walk->regs.known & UNSPOOL_ARCH_DATA_REGISTERS), secrets = 0;

    unspool_arch_fault_address(&walk->regs, &fault_address);
    for (unsigned reg = 0; data != 0; reg++, data >>= 1)
        if (data & 1 && may_be_secret(walk, walk->regs.value[reg], fault_address))
            secrets |= 1u << reg;
    return secrets;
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
