/* Saved contexts that a layout describes: trap frames and parked tasks. */
#include "walk/walk.h"

/* With no `memory`, the caller vouches for the frame. */
static bool read_slot(unspool_regs *regs, const unspool_slot *slot, unspool_memory *memory,
                      unspool_word frame)
{
    unspool_word size = slot->size < UNSPOOL_WORD_SIZE ? slot->size : UNSPOOL_WORD_SIZE;
    unsigned reg = slot->reg;

    for (unspool_word done = 0; done < slot->size && reg < UNSPOOL_REG_COUNT; done += size) {
        unspool_word address = frame + slot->offset + done;
        unspool_word value;

        if (memory ? !unspool_read_data(memory, address, size, &value)
                   : !unspool_load(NULL, address, size, &value))
            return false;
        unspool_regs_set(regs, reg++, value);
    }
    return true;
}

/* Nearly every slot is whole words in a frame that lies in one piece, and needs no other check. */
static UNSPOOL_ALWAYS_INLINE bool load_plain_slot(unspool_regs *regs, const unspool_slot *slot,
                                                  unspool_word frame, unspool_word frame_size)
{
    const unspool_any_word *from = unspool_pointer(frame + slot->offset);
    unsigned first = slot->reg, count = slot->size / (unsigned)UNSPOOL_WORD_SIZE;

    if (count == 0 || (slot->offset | slot->size) % UNSPOOL_WORD_SIZE != 0 ||
        (unspool_word)slot->offset + slot->size > frame_size || first + count > UNSPOOL_REG_COUNT)
        return false;
    regs->known |= UNSPOOL_BITS(first, first + count - 1);
    unspool_copy(&regs->value[first], from, slot->size);
    return true;
}

static bool read_frame(unspool_regs *regs, const unspool_trap_layout *layout,
                       unspool_memory *memory, unspool_word frame, const unspool_regs *handler)
{
    unspool_word size = (unspool_word)layout->size;
    bool is_plain =
        UNSPOOL_HAS_WIDE_FRAMES && memory && unspool_may_load_words(memory, frame, size);

    regs->known = 0;
    regs->pc_is_return_address = layout->pc_is_return_address;
    for (size_t i = 0; i < layout->slot_count; i++) {
        if (is_plain && load_plain_slot(regs, &layout->slots[i], frame, size))
            continue;
        if (!read_slot(regs, &layout->slots[i], memory, frame)) {
            regs->known = 0;
            return false;
        }
    }
    unspool_arch_select_sp(regs, frame + size, handler);
    return true;
}

void unspool_regs_from_trap(unspool_regs *regs, const unspool_trap_layout *layout,
                            const void *frame)
{
    unspool_clear(regs, sizeof *regs);
    if (frame)
        read_frame(regs, layout, NULL, UNSPOOL_ADDRESS(frame), NULL);
}

unspool_error_code unspool_regs_from_task(unspool_regs *regs, const unspool_trap_layout *layout,
                                          const unspool_config *config, unspool_word address)
{
    unspool_memory memory;

    unspool_memory_begin(&memory, config);
    unspool_clear(regs, sizeof *regs);
    return read_frame(regs, layout, &memory, address, NULL)
               ? UNSPOOL_ERR_OK
               : UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS;
}

static unspool_error_code locate_frame(unspool_walk *walk, const unspool_trap_layout *layout,
                                       unsigned base, unspool_word *frame)
{
    unspool_error_code code;
    unspool_word address;

    if (!unspool_regs_get(&walk->regs, base, frame))
        return UNSPOOL_ERR_UNKNOWN_REGISTER;
    if (base == UNSPOOL_REG_SP && !layout->frame_is_linked &&
        (code = unspool_follow_link(walk, frame)))
        return code;
    address = *frame += (unspool_word)layout->frame_offset;
    if (layout->frame_is_linked && !unspool_read_word(walk, address, frame))
        return unspool_fail_at(walk, UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK, address);
    return UNSPOOL_ERR_OK;
}

static UNSPOOL_NOINLINE unspool_error_code step_over_trap_frame(unspool_walk *walk,
                                                                const unspool_movers *movers)
{
    const unspool_trap_layout *layout = walk->region->layout;
    unsigned base = layout->frame_register ? layout->frame_register : (unsigned)UNSPOOL_REG_SP;
    unspool_regmask unsaved;
    unspool_word frame;
    unspool_regs caller;
    unspool_error_code code;

    code = locate_frame(walk, layout, base, &frame);
    if (code)
        return code;
    unspool_propose(walk, &caller, 0);
    read_frame(&caller, layout, &walk->memory, frame, &walk->regs);
    if (!unspool_has(caller.known, UNSPOOL_REG_PC))
        return unspool_fail_at(walk, UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS, frame);

    /* A stub need not save what its handler preserves. What it used for itself is lost, though. */
    unsaved = UNSPOOL_ARCH_PRESERVED & ~UNSPOOL_ARCH_MODE_REGISTERS &
              ~UNSPOOL_BIT(UNSPOOL_ARCH_LINK_REGISTER) & ~UNSPOOL_BIT(base);
    caller.known |= walk->regs.known & unsaved;
    return movers->accept(walk, &caller, UNSPOOL_FOUND_BY_TRAP_FRAME, UNSPOOL_CROSSING_SWITCH);
}

/* The stub was itself interrupted, halfway through saving or restoring. Only a signal frame's CFI
 * can tell where things are then. Ordinary CFI, such as an ENTRY macro leaves, would take the trap
 * for a call. */
static UNSPOOL_NOINLINE unspool_error_code step_out_of_unfinished_stub(unspool_walk *walk,
                                                                       const unspool_movers *movers)
{
    unspool_row row;

    if (unspool_find_row(&walk->table, walk->frame.pc, &row) || !row.signal_frame)
        return UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE;
    return movers->step_by_rules(walk, &row);
}

unspool_error_code unspool_step_by_layout_(unspool_walk *walk, const unspool_movers *movers)
{
    if (walk->frame.pc_is_return_address ||
        unspool_contains_code(&walk->region->layout->settled, walk->frame.pc))
        return step_over_trap_frame(walk, movers);
    return step_out_of_unfinished_stub(walk, movers);
}
