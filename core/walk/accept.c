/* The checks that a proposed caller must pass, however it was found, and the move to it. */
#include "walk/walk.h"

#define LONGEST_CALL (UNSPOOL_ARCH_CALL_UNITS * (unspool_word)sizeof(unspool_code_unit))
/* An interrupted leaf has no frame, and neither has the caller of RISC-V's save helpers yet. */
#define MAX_LEVEL_STEPS 3
/* A user program can make each step slow, so it gets fewer. */
#define MAX_USER_FRAMES 256u

typedef struct {
    unspool_frame frame;
    bool is_call; /* it made a call, rather than being the first frame or an interrupted one */
    bool changes_stack;
    unspool_regs *regs;
    unspool_word saved_pc; /* as it was found, for an error to show */
    const unspool_image *image;
    const unspool_region *region;
    unspool_word stack_end;
    unspool_stack stack; /* if it changes */
} candidate;

/* On one stack the walk moves up, but for a few steps that stay level. */
static unspool_error_code check_progress(const unspool_walk *walk, const unspool_frame *frame)
{
    const unspool_frame *callee = &walk->frame;

    if (frame->sp < callee->sp)
        return frame->found_by == UNSPOOL_FOUND_BY_TABLE ? UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID
                                                         : UNSPOOL_ERR_NO_PROGRESS;
    if (frame->sp == callee->sp &&
        (frame->pc == callee->pc || walk->level_steps == MAX_LEVEL_STEPS))
        return UNSPOOL_ERR_NO_PROGRESS;
    return UNSPOOL_ERR_OK;
}

/* A caller's SP must lie on a stack. An interrupted context's need not: the CPU saved it, and a
 * wild SP may be the very fault. To rule out a cycle, the walk may return to a stack that it has
 * left only above the place where it left. */
static unspool_error_code check_other_stack(const unspool_walk *walk, const candidate *caller)
{
    unspool_word sp = caller->frame.sp;

    if (caller->is_call && !unspool_is_on_stack(&caller->stack, sp))
        return UNSPOOL_ERR_SP_OUTSIDE_STACKS;
    for (size_t i = 0; i < UNSPOOL_STACKS_REMEMBERED_; i++)
        if (sp <= walk->left_at[i] && unspool_is_on_stack(&caller->stack, walk->left_at[i]))
            return UNSPOOL_ERR_NO_PROGRESS;
    return UNSPOOL_ERR_OK;
}

/* Where two stacks touch, an SP on the border belongs to the lower: empty is likelier than full. */
static void find_own_stack(unspool_walk *walk, candidate *caller)
{
    unspool_word sp = caller->frame.sp;

    if (!unspool_find_stack(walk->config, sp - 1, &caller->stack) && sp != 0 &&
        !unspool_is_in_user_space(walk))
        unspool_find_overflowed_stack(walk, caller->regs, sp, &caller->stack);
    if (UNSPOOL_USER_FLAG(caller->stack.user && walk->memory.is_of_other_process))
        unspool_clear(&caller->stack, sizeof caller->stack);
}

/* User code chooses its own SP, and may aim it at the kernel's stack. Its PC is a fact all the
 * same, so it is taken to be on no known stack. A 32-bit target's tasks may really share one. */
static bool disown_user_sp(const unspool_walk *walk, candidate *caller)
{
    if (!UNSPOOL_FINDS_IMAGES_ || caller->is_call || !unspool_arch_is_unprivileged(caller->regs) ||
        unspool_arch_is_unprivileged(&walk->regs))
        return false;
    unspool_clear(&caller->stack, sizeof caller->stack);
    caller->stack_end = 0;
    caller->changes_stack = true;
    return true;
}

static unspool_error_code place_on_stack(unspool_walk *walk, candidate *caller,
                                         unspool_crossing crossing)
{
    const unspool_range *own = &walk->stack.range, *other = &caller->stack.range;
    unspool_word sp = caller->frame.sp, callee_sp = walk->frame.sp;

    /* An SP that is not known is zero, which is on no stack. A frame that has overflowed its stack
     * may have callers that are still below it. */
    caller->changes_stack = sp - 1 >= own->end || (sp < own->start && sp < callee_sp);
    if (caller->changes_stack)
        find_own_stack(walk, caller);
    /* An unknown stack cannot be read, but a register may still hold a return address. */
    if (caller->is_call && own->end == 0 && !unspool_is_on_stack(&caller->stack, sp))
        caller->changes_stack = false;
    caller->stack_end = caller->changes_stack ? other->end : own->end;
    if (!caller->changes_stack)
        return check_progress(walk, &caller->frame);

    /* A stack that is just full has not overflowed, and an unknown SP may be wild, not switched. */
    if (caller->is_call &&
        (crossing == UNSPOOL_CROSSING_OVERFLOW ? callee_sp != other->start : own->end != 0))
        caller->frame.crossing = (uint8_t)crossing;
    return check_other_stack(walk, caller);
}

/* Whether a return address was put there by hand, as a new task's is. That is allowed for at the
 * very start of a root or a trampoline, and anywhere for the PC of a first frame.
 *
 * The code before it may well end in a call, to a function that never returns. But whatever made
 * that call would have a frame, and an RTOS leaves no more than alignment above a new task. A real
 * caller's smallest frame takes no more than that, so a caller that is chosen so is uncertain. */
static bool is_planted(const unspool_walk *walk, candidate *caller)
{
    unspool_word pc = caller->frame.pc, in_use = caller->stack_end - caller->frame.sp;
    const unspool_region *region = unspool_find_region(walk->config, pc);
    bool is_declared = region && !region->step &&
                       (pc | UNSPOOL_CODE_BIT_) == (region->code.start | UNSPOOL_CODE_BIT_);
    const unspool_image *image;

    if (caller->is_call && !is_declared)
        return false;
    image = unspool_find_image(walk->config, pc - is_declared);
    if (!image || image->execute_only ? is_declared
                                      : !unspool_follows_call(walk->config, image, pc))
        return true;
    if (!image || in_use >= 2 * UNSPOOL_WORD_SIZE + is_declared)
        return false;
    caller->frame.uncertain |= caller->is_call;
    return true;
}

/* A return address may not have come from a call. */
static unspool_error_code resolve_return_address(unspool_walk *walk, candidate *caller)
{
    unspool_frame *frame = &caller->frame;
    const unspool_region *region = unspool_find_region(walk->config, frame->pc);
    unspool_error_code code;

    if (caller->is_call && region && region->undo_patch &&
        (code = region->undo_patch(walk, region, frame, &caller->saved_pc)))
        return code;
    if (is_planted(walk, caller))
        frame->pc_is_return_address = false;
    return UNSPOOL_ERR_OK;
}

/* Whether the caller is in the same range of code as its callee, and that may be loaded. */
static bool is_nearby(const unspool_walk *walk, const candidate *caller)
{
    return caller->image == walk->image &&
           caller->frame.pc - walk->first_return < walk->returns_size;
}

/* A caller's PC must follow a call in a declared image. A PC in a region is excused, since it may
 * have been planted. A trap stub's is not, if its code is in an image: a stub calls its handler in
 * the usual way. */
static unspool_error_code check_call(const unspool_walk *walk, const candidate *caller)
{
    if (caller->region && (!caller->region->layout || !caller->image))
        return UNSPOOL_ERR_OK;
    if (!caller->image)
        return unspool_no_image_error(caller->saved_pc);
    if (is_nearby(walk, caller) && unspool_is_after_call(caller->frame.pc))
        return UNSPOOL_ERR_OK;
    return unspool_follows_call(walk->config, caller->image, caller->frame.pc)
               ? UNSPOOL_ERR_OK
               : UNSPOOL_ERR_NOT_AFTER_CALL;
}

/* Only an unprivileged context enters a user image, and from there the walk finds no other kind. A
 * kernel that has jumped to a user address has made a wild call. */
static unspool_error_code keep_user_space_apart(const unspool_walk *walk, candidate *caller)
{
    const unspool_stack *stack = caller->changes_stack ? &caller->stack : &walk->stack;

    if (!unspool_is_in_user_space(walk) &&
        (caller->is_call || !unspool_arch_is_unprivileged(caller->regs) ||
         UNSPOOL_USER_FLAG(walk->memory.is_of_other_process))) {
        caller->image = NULL;
        return UNSPOOL_ERR_OK;
    }
    caller->region = NULL;
    if (caller->image && !unspool_is_user_image(caller->image))
        return UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS;
    if (!UNSPOOL_USER_FLAG(stack->user) && !unspool_is_empty(&stack->range)) {
        unspool_clear(&caller->stack, sizeof caller->stack);
        caller->changes_stack = true;
    }
    return UNSPOOL_ERR_OK;
}

/* Where flash starts at 0, a null call lands in the image, but on its vector table. A user program
 * may really start there. */
static const unspool_image *image_of(const unspool_walk *walk, const unspool_frame *frame)
{
    const unspool_image *image = NULL;

    if (frame->pc || unspool_has_image_hook(walk->config))
        image = unspool_find_image(walk->config, unspool_lookup_address(frame));
    return frame->pc || unspool_is_user_image(image) ? image : NULL;
}

/* Finds the caller's image and region. Only a return address must lie in one. The PC of a first or
 * an interrupted frame may be anywhere, since a wild jump may be the very fault. */
static unspool_error_code place_in_code(unspool_walk *walk, candidate *caller)
{
    const unspool_frame *frame = &caller->frame;
    unspool_word address = unspool_lookup_address(frame);
    unspool_error_code code;

    caller->image = image_of(walk, frame);
    caller->region = frame->found_by == UNSPOOL_FOUND_BY_LOST_FRAME
                         ? NULL
                         : unspool_find_region(walk->config, address);
    if ((unspool_is_user_image(caller->image) || unspool_is_in_user_space(walk)) &&
        (code = keep_user_space_apart(walk, caller)))
        return unspool_fail_foreign(walk, code, frame->pc, frame->sp);
    if (caller->is_call && (code = check_call(walk, caller)))
        return unspool_fail_at(walk, code, caller->saved_pc);
    if (caller->image && caller->image->privileged && unspool_arch_is_unprivileged(caller->regs))
        return unspool_fail_foreign(walk, UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS, frame->pc,
                                    frame->sp);
    return UNSPOOL_ERR_OK;
}

static unspool_error_code check_limits(const unspool_walk *walk, const unspool_frame *frame)
{
    if (walk->result.frame_count == walk->max_frames)
        return UNSPOOL_ERR_STACK_LENGTH_EXCEEDED;
    if (frame->crossing != UNSPOOL_CROSSING_NONE && walk->crossings_left == 0)
        return UNSPOOL_ERR_TOO_MANY_CROSSINGS;
    return UNSPOOL_ERR_OK;
}

/* Works out the code that the walk may load with no further check: none if the port does the reads,
 * or the code may not be read. */
static bool open_code(unspool_walk *walk)
{
    const unspool_image *image = walk->image;
    unspool_range code;

    walk->returns_size = 0;
    if (walk->config->port.read || !image || image->execute_only ||
        !unspool_find_code(image, unspool_lookup_address(&walk->frame), &code) ||
        code.end - code.start < LONGEST_CALL)
        return false;
    walk->first_return = code.start + LONGEST_CALL;
    walk->returns_size = code.end - walk->first_return;
    return true;
}

/* The same for the stack above SP, if the next step may be over an ordinary call. At an exact PC,
 * or in the caller of a leaf that it has doubts of, the table may want to check its row. And the
 * frame that entered a linked stack has its caller on another. */
static void open_stack(unspool_walk *walk)
{
    const unspool_stack *stack = &walk->stack;
    unspool_word sp = walk->frame.sp, top = stack->range.end;

    if (stack->link && unspool_entry_sp(stack) < top)
        top = unspool_entry_sp(stack);
    if (walk->frame.pc_is_return_address && !(walk->has_left_leaf && walk->level_steps > 0) &&
        !walk->region && sp >= stack->range.start && sp <= top && sp % UNSPOOL_WORD_SIZE == 0)
        walk->room = top - sp;
}

/* The kernel's roots say nothing of where a user program starts. */
static void enter_user_space(unspool_walk *walk)
{
    UNSPOOL_SET_USER_FLAG(walk->memory.is_user, true);
    walk->memory.window.start = walk->stack.range.start;
    walk->memory.window.end = walk->stack.range.end;
    walk->has_roots = false;
    walk->max_frames = (uint32_t)unspool_min(walk->max_frames, (size_t)walk->result.frame_count -
                                                                   1 + MAX_USER_FRAMES);
}

static UNSPOOL_NOINLINE void move_to(unspool_walk *walk, candidate *caller)
{
    unspool_frame *frame = &caller->frame;
    bool is_in_open_code = is_nearby(walk, caller);

    if (caller->changes_stack) {
        walk->left_at[walk->stacks_left++ % UNSPOOL_STACKS_REMEMBERED_] = walk->frame.sp;
        unspool_copy(&walk->stack, &caller->stack, sizeof walk->stack);
        walk->memory.window.start = walk->stack.range.start;
        walk->memory.window.end = walk->stack.range.end;
    }
    walk->level_steps = frame->sp == walk->frame.sp ? (uint8_t)(walk->level_steps + 1) : 0;
    if (frame->crossing != UNSPOOL_CROSSING_NONE)
        walk->crossings_left--;
    walk->result.frame_count++;
    frame->uncertain |= unspool_is_guess(frame->found_by);
    unspool_copy_frame(&walk->frame, frame);

    if (caller->regs != &walk->regs) /* the first frame's are there already */
        unspool_copy_regs(&walk->regs, caller->regs);
    walk->regs.value[UNSPOOL_REG_PC] = frame->pc;
    walk->regs.pc_is_return_address = frame->pc_is_return_address;

    walk->image = caller->image;
    walk->region = caller->region;
    if (unspool_is_user_image(walk->image))
        enter_user_space(walk);
    unspool_use_image(&walk->table, walk->config, walk->image);
    walk->room = 0;
    if (is_in_open_code || open_code(walk))
        open_stack(walk);
}

unspool_error_code unspool_accept(unspool_walk *walk, unspool_regs *regs, unspool_found_by found_by,
                                  unspool_crossing crossing)
{
    bool is_first = walk->result.frame_count == 0;
    candidate caller;
    unspool_frame *frame = &caller.frame;
    unspool_error_code code;

    /* On Cortex-M a handler returns to no address, and the hardware then takes a step of its own,
     * to the code that it interrupted. */
    caller.regs = regs;
    caller.saved_pc = regs->value[UNSPOOL_REG_PC];
    frame->found_by = (uint8_t)found_by;
    frame->uncertain = walk->frame.uncertain;
    if (regs->pc_is_return_address && (code = unspool_arch_return(walk, regs, &frame->found_by)))
        return code;

    caller.is_call = regs->pc_is_return_address && !is_first;
    frame->pc = regs->value[UNSPOOL_REG_PC] & ~(unspool_word)UNSPOOL_CODE_BIT_;
    frame->sp = unspool_value_or_zero(regs, UNSPOOL_REG_SP);
    frame->pc_is_return_address = regs->pc_is_return_address;
    frame->crossing = caller.is_call || is_first ? UNSPOOL_CROSSING_NONE : UNSPOOL_CROSSING_TRAP;

    if (!caller.is_call && (code = unspool_arch_check_mode(walk, regs)))
        return code;
    if ((code = place_on_stack(walk, &caller, crossing)) && !disown_user_sp(walk, &caller))
        return unspool_fail_at(walk, code, frame->sp);
    if (frame->pc_is_return_address && crossing != UNSPOOL_CROSSING_TRAP &&
        !unspool_is_in_user_space(walk) && (code = resolve_return_address(walk, &caller)))
        return code;
    if ((code = place_in_code(walk, &caller)) || (code = check_limits(walk, frame)))
        return code;
    move_to(walk, &caller);
    return UNSPOOL_ERR_OK;
}
