/* The outline of any system, to any store: the first image, the registers, the facts, the stacks,
 * and the other images. A small store cuts that short. */
#include <unspool/facts.h>

#include "base/lookup.h"
#include "outline/context.h"
#include "outline/stacks.h"

/* What an attempt does without. Each starts again from an erased store. */
enum {
    NO_FRAME = 1, /* with no fault status, only a read tells whether the CPU could push it */
    NO_HOOKS = 2,
    NO_STACKS = 4,
    NO_CONFIG = 8,
};

static const uint8_t outline_attempts[] = {
    0,
    0,
    NO_FRAME,
    NO_HOOKS,
    NO_HOOKS | NO_FRAME,
    NO_HOOKS | NO_STACKS,
    NO_HOOKS | NO_STACKS | NO_FRAME | NO_CONFIG,
};

/* A watchdog fires because something hangs. If that may be a hook, none is called again. */
static unsigned choose_omissions(const unspool_config *config,
                                 const struct unspool_episode_ *episode)
{
    unsigned omissions = outline_attempts[episode->attempts - 1];

    if (episode->attempts > 1 && episode->is_by_interrupt)
        omissions |= NO_HOOKS;
    if (!(omissions & NO_CONFIG) && !unspool_is_sane_(config))
        omissions |= NO_HOOKS | NO_STACKS | NO_CONFIG;
    return omissions;
}

/* False if the outline then lacks something that it would have had. */
static bool copy_config(unspool_config *copy, const unspool_config *config, unsigned omissions)
{
    bool has_hooks;

    unspool_clear(copy, sizeof *copy);
    if (!(omissions & NO_CONFIG))
        unspool_copy(copy, config, sizeof *copy);
    has_hooks = copy->port.read || copy->port.find_stack;
    if (omissions & NO_HOOKS) {
        copy->port.read = NULL;
        copy->port.find_stack = NULL;
    }
    return !(omissions & NO_STACKS) && !(omissions & NO_HOOKS && has_hooks);
}

/* After a runaway overflow, the scan starts at the bottom of the stack that may have had it. */
static unspool_word rise_to_main_stack(unspool_outline *outline, const unspool_regs *regs,
                                       unspool_word sp)
{
    const unspool_stack *above;

    if (!regs->pc_is_return_address || !unspool_arch_is_main_sp(regs, sp))
        return sp;
    above = unspool_stack_above(&outline->config, sp);
    if (!above)
        return sp;
    unspool_copy(&outline->found, above, sizeof *above);
    return above->range.start;
}

void unspool_save_outline_(unspool_outline *outline, const struct unspool_fault_saver_ *saver,
                           const struct unspool_episode_ *episode, const unspool_regs *regs)
{
    static const unspool_heartbeat no_heartbeat = {NULL, NULL};
    const unspool_config *config = &outline->config;
    unspool_word sp, frame_size;
    unsigned omissions;
    bool is_whole;

    if (episode->attempts > sizeof outline_attempts ||
        unspool_open_store(saver->store, &outline->stream, &no_heartbeat, episode->attempts == 1))
        return;
    omissions = choose_omissions(saver->config, episode);
    is_whole = copy_config(&outline->config, saver->config, omissions);
    outline->fault_address = 0;
    frame_size = unspool_arch_examine_entry(regs, &sp, &outline->fault_address);
    if (omissions & NO_FRAME && (!UNSPOOL_ARCH_HAS_FAULT_STATUS || omissions & NO_CONFIG))
        frame_size = 0;
    if (!unspool_find_stack_of(outline, sp + frame_size) && frame_size == 0)
        sp = rise_to_main_stack(outline, regs, sp);
    unspool_copy(&outline->stack, &outline->found, sizeof outline->stack);

    unspool_begin_outline(outline);
    if (config->image_count > 0)
        unspool_put_image(outline, config->images);
    unspool_put_context(outline, regs);
    unspool_put_pushed_frame(outline, sp, frame_size);
    /* A fact may be what faulted, so each new attempt does with fewer. */
    if (config->facts && episode->attempts <= 2)
        config->facts->outline_(outline, episode->attempts == 1);
    if (!(omissions & NO_STACKS) && saver->scan_)
        saver->scan_(outline, regs, sp + frame_size);
    else if (!(omissions & NO_STACKS))
        unspool_scan_stacks(outline, regs, sp + frame_size);
    for (size_t i = 1; i < config->image_count; i++)
        unspool_put_image(outline, &config->images[i]);
    unspool_end_outline(outline, !is_whole);
}
