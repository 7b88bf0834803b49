/* Saved contexts that a layout describes: trap frames and parked tasks. */
#include "walk/walk.h"

/* With no `config`, the caller vouches for the memory. */
static bool read_slot(unspool_regs *regs, const unspool_slot *slot, const unspool_config *config,
                      unspool_word frame)
{
    unspool_word size = slot->size < UNSPOOL_WORD_SIZE ? slot->size : UNSPOOL_WORD_SIZE;
    unsigned reg = slot->reg;

    for (unspool_word done = 0; done < slot->size && reg < UNSPOOL_REG_COUNT; done += size) {
        unspool_word address = frame + slot->offset + done;
        unspool_word value;

        if (config ? !unspool_read_data(config, address, size, &value)
                   : !unspool_load(NULL, address, size, &value))
            return false;
        unspool_regs_set(regs, reg++, value);
    }
    return true;
}

static bool read_frame(unspool_regs *regs, const unspool_trap_layout *layout,
                       const unspool_config *config, unspool_word frame,
                       const unspool_regs *handler)
{
    regs->known = 0;
    regs->pc_is_return_address = layout->pc_is_return_address;
    for (size_t i = 0; i < layout->slot_count; i++) {
        if (!read_slot(regs, &layout->slots[i], config, frame)) {
            regs->known = 0;
            return false;
        }
    }
    unspool_arch_select_sp(regs, frame + (unspool_word)layout->size, handler);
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
    unspool_clear(regs, sizeof *regs);
    return read_frame(regs, layout, config, address, NULL)
               ? UNSPOOL_ERR_OK
               : UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS;
}

static unspool_error_code locate_frame(unspool_scope *scope, const unspool_trap_layout *layout,
                                       unspool_word *frame)
{
    unsigned base = layout->frame_register ? layout->frame_register : (unsigned)UNSPOOL_REG_SP;
    unspool_error_code code = unspool_rule_register(scope, base, frame);

    if (!code && base == UNSPOOL_REG_SP && !layout->frame_is_linked)
        code = unspool_follow_link(scope, frame);
    *frame += (unspool_word)layout->frame_offset;
    if (!code && layout->frame_is_linked && !unspool_read_word(scope, *frame, frame))
        return unspool_fail(scope, UNSPOOL_ERR_NATIVE_CHASE_IRQ_STACK_LINK, *frame);
    return code;
}

static UNSPOOL_NOINLINE unspool_error_code cross(unspool_walk *walk,
                                                 const unspool_trap_layout *layout)
{
    unspool_scope *scope = &walk->scope;
    unspool_regs regs;
    unspool_caller caller;
    unspool_word frame = 0;
    unspool_error_code code = locate_frame(scope, layout, &frame);

    if (code)
        return code;
    if (!read_frame(&regs, layout, scope->config, frame, &scope->regs) ||
        !unspool_has(regs.known, UNSPOOL_REG_PC))
        return unspool_fail(scope, UNSPOOL_ERR_NATIVE_READ_KERNELMODE_REGS, frame);

    /* A stub need not save what its handler preserves. What it used for itself is lost, though. */
    unspool_caller_from_regs(&caller, &regs, UNSPOOL_FOUND_BY_TRAP_FRAME);
    caller.inherited =
        UNSPOOL_ARCH_PRESERVED & ~UNSPOOL_ARCH_MODE_REGISTERS &
        ~UNSPOOL_BIT(UNSPOOL_ARCH_LINK_REGISTER) &
        (layout->frame_register ? ~UNSPOOL_BIT(layout->frame_register) : ~(unspool_regmask)0);
    return unspool_enter(walk, &caller);
}

/* Ordinary CFI, such as an ENTRY macro leaves, would step over the trap as if it were a call. */
static UNSPOOL_NOINLINE bool has_signal_frame_cfi(unspool_walk *walk)
{
    unspool_scope *scope = &walk->scope;
    unspool_row row;

    return scope->image && !unspool_find_row(scope, scope->image, walk->frame.pc, &row) &&
           row.signal_frame;
}

unspool_error_code unspool_step_by_layout_(unspool_walk *walk)
{
    const unspool_trap_layout *layout = walk->region->layout;

    if (walk->frame.pc_is_return_address || unspool_contains_code(&layout->settled, walk->frame.pc))
        return cross(walk, layout);

    /* Halfway through saving or restoring, only CFI can tell where things are. */
    return has_signal_frame_cfi(walk) ? unspool_step_by_table(walk)
                                      : UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE;
}
