/* The configuration: const data that says what the walk may read and how to reach the outside.
 * Fill these structs with designated initialisers. A zero member means the default. */
#ifndef UNSPOOL_CONFIG_H
#define UNSPOOL_CONFIG_H

#include <unspool/image.h>
#include <unspool/recovery.h>
#include <unspool/region.h>

/* A stack grows down from range.end. The range leaves out any guard: all of it may be read. */
typedef struct unspool_stack {
    const char *name;
    unspool_range range;
    /* For an IRQ stack: the address of the word, on the stack or elsewhere, in which the code that
     * switches to it keeps the old SP. The walk follows it on reaching `entry_sp`. */
    unspool_word link;
    /* The SP with which that code calls the first handler. Default: `link`. */
    unspool_word entry_sp;
    /* The range is only the part that was copied, so running off its end is a truncation. */
    bool partial;
} unspool_stack;

typedef struct unspool_port {
    /* Writes a piece of the report. Lines end in '\n' alone. The walk itself never calls it. */
    void (*write)(void *context, const char *text, size_t length);
    /* Optional. Copies stack, code or `readable` memory, or returns false if it cannot. It is only
     * asked for addresses within the declared ranges. Default: plain loads. */
    bool (*read)(void *context, unspool_word address, void *buffer, size_t size);
    /* Optional. Finds a stack that was made at run time: the one that holds `address`, or whose
     * guard does. `stack` arrives zeroed, and its name must outlive the walk. */
    bool (*find_stack)(void *context, unspool_word address, unspool_stack *stack);
    /* Passed to these functions and to the regions' hooks. */
    void *context;
} unspool_port;

struct unspool_config {
    const unspool_image *images;
    size_t image_count;
    const unspool_stack *stacks;
    size_t stack_count;
    const unspool_region *regions;
    size_t region_count;
    /* Other memory that holds saved registers, such as task control blocks or per-CPU data. */
    const unspool_range *readable;
    size_t readable_count;

    unspool_port port;

    /* Tried in order when a step fails, for instance UNSPOOL_ALL_FALLBACKS. Default: none. */
    unspool_fallback *fallbacks[4];
    /* unspool_follows_call, to apply it to table steps. The printed report always does. */
    unspool_return_check *check_return;

    /* Default: 100,000. */
    uint32_t max_frames;
    /* Traps and stack switches in one trace. Default: 32. */
    uint16_t max_crossings;

    unspool_arch_config arch;
};

#endif
