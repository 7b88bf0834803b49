/* A frame's registers as items, but for those that may be secret. */
#include "dump/emit.h"
#include "dump/secrets.h"

_Static_assert(UNSPOOL_ARCH_DATA_REGISTERS <= UINT32_MAX, "a set of them is one number of an item");

static uint32_t find_secrets(const unspool_walk *walk)
{
    unspool_word fault_address = 0;
    uint32_t data = (uint32_t)(walk->regs.known & UNSPOOL_ARCH_DATA_REGISTERS), secrets = 0;

    unspool_arch_fault_address(&walk->regs, &fault_address);
    for (unsigned reg = 0; data != 0; reg++, data >>= 1)
        if (data & 1 && !unspool_is_telling(walk->regs.value[reg], fault_address) &&
            !unspool_is_near_declared(walk->config, &walk->stack.range, walk->regs.value[reg]))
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
