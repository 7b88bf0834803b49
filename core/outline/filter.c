#include "outline/filter.h"

#include "base/lookup.h"

const unspool_image *unspool_image_at(const unspool_config *config, unspool_word address)
{
    for (size_t i = 0; i < config->image_count; i++)
        if (unspool_is_near(&config->images[i].code, address, 0))
            return &config->images[i];
    return NULL;
}

bool unspool_read_in_span(const unspool_outline *outline, const unspool_range *span,
                          unspool_word at, unspool_word *word)
{
    return unspool_contains_all(span, at, UNSPOOL_WORD_SIZE) &&
           unspool_load_bytes(&outline->config.port, at, sizeof *word, word);
}

/* A call that ends a region returns to its end. */
static bool is_in_region(const unspool_config *config, unspool_word address)
{
    return unspool_find_region(config, address) ||
           unspool_find_region(config, address - 1 - UNSPOOL_CODE_BIT_);
}

#ifdef UNSPOOL_ARCH_HAS_HARDWARE_RETURN

/* Where flash starts at 0, every small number is in the code. So a word counts only if it follows a
 * call, or may have been planted, or comes before a status as a trap frame's PC does. */
static bool is_kept_code(const unspool_config *config, unspool_word *word)
{
    const unspool_image *image = unspool_image_at(config, *word - UNSPOOL_CODE_BIT_);
    unspool_code_unit units[UNSPOOL_ARCH_CALL_UNITS];

    if (!(*word & UNSPOOL_CODE_BIT_))
        return false;
    if (is_in_region(config, *word) || (image && image->execute_only))
        return true;
    return image && *word - image->code.start > sizeof units &&
           unspool_load_bytes(&config->port, *word - UNSPOOL_CODE_BIT_ - (unspool_word)sizeof units,
                              sizeof units, units) &&
           unspool_arch_ends_in_call(units + UNSPOOL_COUNT(units));
}

static bool is_stacked_pc(const unspool_outline *outline, const unspool_range *span,
                          unspool_word at)
{
    unspool_word word;

    return unspool_read_in_span(outline, span, at + UNSPOOL_WORD_SIZE, &word) &&
           unspool_arch_could_be_status(word) && unspool_read_in_span(outline, span, at, &word) &&
           !(word & UNSPOOL_CODE_BIT_) && unspool_image_at(&outline->config, word);
}

unsigned unspool_filter_trap_frame(const unspool_outline *outline, const unspool_range *span,
                                   unspool_word at, unspool_word *word)
{
    if (unspool_arch_is_special_return(*word))
        return UNSPOOL_WORD_PLAIN;
    if (is_stacked_pc(outline, span, at))
        return UNSPOOL_WORD_CODE;
    if (!is_stacked_pc(outline, span, at - UNSPOOL_WORD_SIZE))
        return UNSPOOL_WORD_DROPPED;
    if (unspool_image_at(&outline->config, *word))
        return UNSPOOL_WORD_CODE;
    *word &= UNSPOOL_ARCH_MODE_BITS;
    return UNSPOOL_WORD_MASKED;
}

#else

/* How far below the end of its stack the trap frame of unprivileged code may end. */
#define MAX_SLACK (8 * UNSPOOL_WORD_SIZE)

/* A stub saves the interrupted PC wherever it likes, so any address of an instruction counts. */
static bool is_kept_code(const unspool_config *config, unspool_word *word)
{
    unspool_word address = unspool_arch_code_address(config, *word);

    if (address == 0 || address % sizeof(unspool_code_unit) != 0 ||
        !(unspool_image_at(config, address) || is_in_region(config, address)))
        return false;
    *word = address;
    return true;
}

/* Whether a trap frame may have its PC at `pc_at`, and end at `end`. One whose PC is in no image
 * is from unprivileged code, and so is the first thing on its stack. */
static bool may_be_trap_frame(const unspool_outline *outline, const unspool_range *span,
                              unspool_word pc_at, unspool_word end)
{
    unspool_word pc;

    return span->end - end <= MAX_SLACK ||
           (unspool_read_in_span(outline, span, pc_at, &pc) && is_kept_code(&outline->config, &pc));
}

/* The offset at which the layout has one of `registers`, or else its size. */
static size_t offset_in(const unspool_trap_layout *layout, unspool_regmask registers)
{
    for (const unspool_slot *slot = layout->slots; slot < layout->slots + layout->slot_count;
         slot++)
        for (size_t at = 0, reg = slot->reg; at < slot->size; at += sizeof(unspool_word), reg++)
            if (reg < UNSPOOL_REG_COUNT && unspool_has(registers, (unsigned)reg))
                return slot->offset + at;
    return layout->size;
}

/* A status is found by the layouts. A stub that has only CFI is taken to keep it beside the PC. */
unsigned unspool_filter_trap_frame(const unspool_outline *outline, const unspool_range *span,
                                   unspool_word at, unspool_word *word)
{
    const unspool_config *config = &outline->config;
    unspool_word bits = 0;

    if (unspool_arch_could_be_status(*word) &&
        (may_be_trap_frame(outline, span, at - UNSPOOL_WORD_SIZE, at) ||
         may_be_trap_frame(outline, span, at + UNSPOOL_WORD_SIZE, at)))
        bits = UNSPOOL_ARCH_MODE_BITS;
    for (size_t i = 0; i < config->region_count && !bits; i++) {
        const unspool_trap_layout *layout = config->regions[i].layout;
        size_t offset = layout ? offset_in(layout, UNSPOOL_ARCH_MODE_REGISTERS) : 0;
        size_t within = offset % sizeof(unspool_word); /* it may be narrower than a word */
        unspool_word frame = at - (unspool_word)(offset - within);

        if (layout && offset < layout->size &&
            (within > 0 || unspool_arch_could_be_status(*word)) &&
            may_be_trap_frame(outline, span,
                              frame + (unspool_word)offset_in(layout, UNSPOOL_BIT(UNSPOOL_REG_PC)),
                              frame + (unspool_word)layout->size))
            bits = (unspool_word)UNSPOOL_ARCH_MODE_BITS << 8 * within;
    }
    *word &= bits;
    return bits ? UNSPOOL_WORD_MASKED : UNSPOOL_WORD_DROPPED;
}

#endif

bool unspool_holds_code(const unspool_outline *outline, unspool_word at)
{
    unspool_word word;

    return unspool_load_bytes(&outline->config.port, at, sizeof word, &word) &&
           is_kept_code(&outline->config, &word);
}

unsigned unspool_filter_address(unspool_outline *outline, const unspool_range *span,
                                unspool_word *word)
{
    outline->found.range.end = 0;
    if (is_kept_code(&outline->config, word))
        return UNSPOOL_WORD_CODE;
    if (unspool_is_on_stack(&outline->stack, *word) || unspool_contains(span, *word) ||
        unspool_find_stack(&outline->config, *word - 1, &outline->found))
        return UNSPOOL_WORD_STACK;
    return UNSPOOL_WORD_DROPPED;
}
