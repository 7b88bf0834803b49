#include "outline/stacks.h"

#include "base/lookup.h"

/* Where the hardware keeps no SP for the interrupted code, any pointer may be that. */
#ifdef UNSPOOL_ARCH_HAS_HARDWARE_RETURN
#define FOLLOWS_POINTERS false
#define LEADING_REGISTERS UNSPOOL_ARCH_STACK_POINTERS
#else
#define FOLLOWS_POINTERS true
#define LEADING_REGISTERS UNSPOOL_ARCH_DATA_REGISTERS
#endif

/* How far above an SP its stack is looked for. */
#define FARTHEST_STACK 0x10000u
/* A canary or a small header may lie between two stacks that adjoin. */
#define LARGEST_GAP 64u
/* A stack has overflowed into the one below only if there is code in so many of its lowest bytes.
 */
#define FULL_WITHIN (128 * UNSPOOL_WORD_SIZE)

typedef struct unspool_outline_span outline_span;

bool unspool_find_stack_of(unspool_outline *outline, unspool_word sp)
{
    for (unspool_word distance = 0; distance <= FARTHEST_STACK; distance = 2 * distance + 8)
        if (unspool_find_stack(&outline->config, sp - 1 + distance, &outline->found))
            return unspool_is_in_reach(&outline->found.range, sp);
    return false;
}

/* The span that is added last is scanned first, since a trap frame is the outermost thing on its
 * stack, and a stale pointer seldom is. */
static void add_span(unspool_outline *outline, unspool_word start, unspool_word end, bool is_stack)
{
    outline_span *span = outline->spans, *last = span + outline->span_count - 1;

    for (; span <= last; span++) {
        if (span->range.end != end)
            continue;
        if (!span->is_scanned && start < span->range.start)
            span->range.start = start;
        return;
    }
    if (outline->span_count < UNSPOOL_OUTLINE_SPANS_)
        outline->span_count++;
    else if ((span = last)->is_scanned)
        return;
    span->range.start = start;
    span->range.end = end;
    span->is_stack = is_stack;
    span->is_scanned = false;
}

static void add_stack(unspool_outline *outline, unspool_word sp)
{
    if (unspool_find_stack_of(outline, sp))
        add_span(outline, sp, outline->found.range.end, true);
}

/* A layout that is not found from SP may be that of a trap frame in a task's control block. A
 * pointer leads to the frame, or to a link to it. False if it leads to neither. */
static bool add_trap_frames(unspool_outline *outline, unspool_word pointer, bool is_link)
{
    const unspool_config *config = &outline->config;
    bool is_added = false;

    for (size_t i = 0; i < config->region_count && FOLLOWS_POINTERS; i++) {
        const unspool_trap_layout *layout = config->regions[i].layout;
        unspool_word start, size;

        if (!layout || !(layout->frame_is_linked || (layout->frame_register && !is_link)))
            continue;
        start = is_link ? pointer : pointer + (unspool_word)layout->frame_offset;
        size = layout->frame_is_linked && !is_link ? UNSPOOL_WORD_SIZE : (unspool_word)layout->size;
        if (start % UNSPOOL_WORD_SIZE == 0 && unspool_find_readable(config, start, size)) {
            add_span(outline, start, start + size, false);
            is_added = true;
        }
    }
    return is_added;
}

/* Gives the kind to keep the word as, and adds any span that it leads to. */
static unsigned examine_word(unspool_outline *outline, const unspool_range *span, unspool_word at,
                             unspool_word *word)
{
    unsigned kind = unspool_filter_address(outline, span, word);
    const unspool_stack *found = &outline->found;
    bool is_link = span->end - span->start == UNSPOOL_WORD_SIZE;

    if (FOLLOWS_POINTERS && found->range.end != 0 && (*word != found->range.end || found->link))
        add_span(outline, *word, found->range.end, true);
    if (*word == found->range.end || *word == outline->stack.range.end)
        add_trap_frames(outline, *word, is_link); /* a control block may start where a stack ends */
    if (kind != UNSPOOL_WORD_DROPPED)
        return kind;
    return add_trap_frames(outline, *word, is_link)
               ? UNSPOOL_WORD_STACK
               : unspool_filter_trap_frame(outline, span, at, word);
}

void unspool_scan_span(unspool_outline *outline, const unspool_range *span, int mark)
{
    unspool_word word = 0;

    unspool_put_mark(unspool_ready_writer(outline), mark, span->start);
    /* A span may end within the last word of the address space, and then `at` wraps. */
    for (unspool_word at = span->start;
         at >= span->start && at < span->end && !outline->writer.ending; at += UNSPOOL_WORD_SIZE) {
        unsigned kind = UNSPOOL_WORD_DROPPED;

        if (unspool_read_in_span(outline, span, at, &word))
            kind = examine_word(outline, span, at, &word);
        unspool_put_word(unspool_ready_writer(outline), kind, word);
    }
}

static void add_full_neighbour(unspool_outline *outline)
{
    const unspool_range *next = &outline->found.range;

    if (!unspool_find_stack(&outline->config, outline->stack.range.end + LARGEST_GAP,
                            &outline->found) ||
        next->start - outline->stack.range.end > LARGEST_GAP)
        return;
    for (unspool_word at = 0; at < FULL_WITHIN && at < (next->end - next->start) / 4;
         at += UNSPOOL_WORD_SIZE) {
        if (unspool_holds_code(outline, next->start + at)) {
            add_span(outline, next->start, next->end, true);
            return;
        }
    }
}

/* Naming the word declares it, wherever it is. It is kept only if it leads to a stack. */
static void follow_link(unspool_outline *outline)
{
    unspool_word link = outline->stack.link, sp;

    if (!link || !unspool_load_bytes(&outline->config.port, link, sizeof sp, &sp) ||
        !unspool_find_stack_of(outline, sp))
        return;
    add_span(outline, sp, outline->found.range.end, true);
    unspool_put_mark(unspool_ready_writer(outline), UNSPOOL_MARK_PIECE, link);
    unspool_put_word(unspool_ready_writer(outline), UNSPOOL_WORD_STACK, sp);
}

/* An overflow goes on below its stack only in a readable range. */
static void scan_stack(unspool_outline *outline, unspool_range *span)
{
    const unspool_range *whole = &outline->stack.range;

    if (!unspool_find_stack(&outline->config, span->end - 1, &outline->stack))
        return;
    if (span->start < whole->start &&
        !unspool_find_readable(&outline->config, span->start, whole->start - span->start))
        span->start = whole->start;
    span->start += -span->start % UNSPOOL_WORD_SIZE;
    unspool_put_stack(outline, &outline->stack);
    add_full_neighbour(outline);
    unspool_scan_span(outline, span, UNSPOOL_MARK_SCAN);
    follow_link(outline);
}

void unspool_scan_stacks(unspool_outline *outline, const unspool_regs *regs, unspool_word sp)
{
    const unspool_image *image = unspool_image_at(&outline->config, regs->value[UNSPOOL_REG_PC]);
    unspool_word first_end = unspool_find_stack_of(outline, sp) ? outline->found.range.end : 0;
    outline_span *span = outline->spans;

    outline->span_count = 0;
    if (first_end)
        add_span(outline, sp - (image ? image->red_zone : 0), first_end, true);
    span->is_scanned = true; /* so that no register lowers it */
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT; reg++) {
        unspool_word value = regs->value[reg];

        if (!unspool_has(regs->known & LEADING_REGISTERS, reg))
            continue;
        add_trap_frames(outline, value, false);
        if (!FOLLOWS_POINTERS || unspool_find_stack(&outline->config, value - 1, &outline->found))
            add_stack(outline, value);
    }
    if (first_end)
        scan_stack(outline, &span->range);
    for (size_t left = outline->span_count; left > 0 && !outline->writer.ending; left--) {
        span = &outline->spans[left - 1];
        if (span->is_scanned)
            continue;
        span->is_scanned = true;
        if (span->is_stack)
            scan_stack(outline, &span->range);
        else
            unspool_scan_span(outline, &span->range, UNSPOOL_MARK_PIECE);
        left = outline->span_count + 1;
    }
}
