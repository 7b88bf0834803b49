/* The configuration: const data that says what the walk may read and where the report goes. Fill
 * these structs with designated initialisers. A zero member means the default. */
#ifndef UNSPOOL_CONFIG_H
#define UNSPOOL_CONFIG_H

#include <unspool/image.h>
#include <unspool/recovery.h>
#include <unspool/region.h>

/* A stack that a trace may pass through. */
typedef struct unspool_stack {
    /* The name that the report gives this stack. Optional. */
    const char *name;
    /* The stack's memory, which it fills downwards from range.end. The walk may read all of it, so
     * leave out any guard. Required. */
    unspool_range range;
    /* For an IRQ stack: the address of the word in which the switching code saves the old SP. The
     * word may be on this stack or elsewhere. The walk follows it when it reaches `entry_sp`.
     * Default: no link. */
    unspool_word link;
    /* The SP with which the switching code calls the first handler. Default: `link`. */
    unspool_word entry_sp;
    /* Set this if `range` is a copy of only part of the stack. A walk that passes its end is then
     * truncated, with ERR_STACK_COPY_ENDED, and not taken for corrupt. Default: false. */
    bool partial;
    /* Private: `find_stack` knows that the address is this stack's, however far below it lies. */
    bool is_certain_;
#if UNSPOOL_FINDS_IMAGES_
    /* Set this for a user program's stack. It needs the port's `read`. A walk that has entered a
     * UNSPOOL_USER_IMAGE reads no other kind of stack, and no `readable` range. Default: false. */
    bool user;
#endif
} unspool_stack;

/* The functions through which the library reaches your system. They are called after a crash, so
 * they must not sleep or take locks. */
typedef struct unspool_port {
    /* Writes a piece of text, which has no terminator. Lines end in '\n' alone. Required for
     * printing; the walk itself never calls it. */
    void (*write)(void *context, const char *text, size_t length);
    /* Copies `size` bytes of stack, code or `readable` memory, or returns false if it cannot. It is
     * only asked for declared addresses. Those include the few bytes of code before each return
     * address, unless the image is `execute_only`. Default: plain loads. */
    bool (*read)(void *context, unspool_word address, void *buffer, size_t size);
    /* Finds a stack that was made at run time: the one that holds `address`, or whose guard does.
     * Fills in `stack`, which is zeroed beforehand, or returns false if there is none. The stack's
     * name must outlive the walk. Default: only `stacks` are known. */
    bool (*find_stack)(void *context, unspool_word address, unspool_stack *stack);
    /* Passed to these functions and to the regions' hooks. */
    void *context;
} unspool_port;

/* Everything that a walk knows about the system. It reads no memory that is not declared here.
 * Each count may be at most 65,535. */
struct unspool_config {
    /* The code that may appear in a trace, with its tables. At least one image is required. */
    const unspool_image *images;
    /* The number of `images`. */
    size_t image_count;
    /* The stacks that are known at build time. Required unless the port has `find_stack`. */
    const unspool_stack *stacks;
    /* The number of `stacks`. */
    size_t stack_count;
    /* Code that needs special treatment: roots, vector stubs and trampolines. Optional. */
    const unspool_region *regions;
    /* The number of `regions`. */
    size_t region_count;
    /* Other memory that holds saved registers, such as task control blocks or per-CPU data.
     * Optional. */
    const unspool_range *readable;
    /* The number of `readable` ranges. */
    size_t readable_count;

    /* Output, and optional hooks for reading memory and finding stacks. */
    unspool_port port;

    /* Ways to guess the caller when a step fails, such as UNSPOOL_ALL_FALLBACKS. They are tried in
     * order, up to the first NULL. Default: none, so the walk ends at a failed step. */
    unspool_fallback *fallbacks[4];
    /* Has no effect, because every walk applies the call check. Leave it out. */
    unspool_return_check *check_return;

    /* The most frames in one trace. Beyond it the walk ends with ERR_STACK_LENGTH_EXCEEDED.
     * Default: 100,000. */
    uint32_t max_frames;
    /* The most traps and stack switches in one trace. Beyond it the walk ends with
     * ERR_TOO_MANY_CROSSINGS. Default: 32. */
    uint16_t max_crossings;

    /* Settings for this architecture; see <unspool/arch.h>. All are optional. */
    unspool_arch_config arch;

#if UNSPOOL_FINDS_IMAGES_
    /* Finds an image that was loaded at run time, such as a module or a process: the one whose code
     * holds `address`, or NULL. It gets the port's `context`, and must not sleep or take locks. The
     * image and its tables must stay as they are until the walk, or its report, has ended. Only a
     * 64-bit target has this member. Default: only `images` are known. */
    const unspool_image *(*find_image)(void *context, unspool_word address);
#endif

    /* Named values for each dump and record; see <unspool/facts.h>. Default: none. */
    const struct unspool_facts *facts;
};

#endif
