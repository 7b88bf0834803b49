/* The checks that every frame passes, however it was found. */
#include "walk/walk.h"

/* An interrupted leaf has no frame, and neither has the caller of RISC-V's save helpers yet. */
#define MAX_LEVEL_STEPS 3

/* Where the caller is. */
typedef struct {
    const unspool_image *image;
    const unspool_region *region;
    unspool_word sp;
    unspool_word saved_pc; /* as it was found, for an error to show */
    bool on_other_stack;
    unspool_stack stack; /* only if on_other_stack */
} caller_place;

/* Where a stack has been left, the walk may come back only higher up. */
static bool was_visited(const unspool_walk *walk, const caller_place *place)
{
    for (size_t i = 0; i < UNSPOOL_STACKS_REMEMBERED_; i++)
        if (unspool_is_on_stack(&place->stack, walk->left_at[i]) && place->sp <= walk->left_at[i])
            return true;
    return false;
}

/* An interrupted context is a fact whatever its SP. A return address is believed only if its SP
 * makes sense too. */
static UNSPOOL_NOINLINE unspool_error_code place_on_other_stack(unspool_walk *walk,
                                                                const unspool_caller *caller,
                                                                caller_place *place)
{
    bool must_be_on_stack = caller->pc_is_return_address && walk->result.frame_count > 0;

    place->on_other_stack = true;
    if (!unspool_has(caller->recovered, UNSPOOL_REG_SP) ||
        !unspool_find_stack(walk->scope.config, place->sp, &place->stack))
        unspool_clear(&place->stack, sizeof place->stack);
    if (must_be_on_stack && !unspool_is_on_stack(&place->stack, place->sp))
        return unspool_fail(&walk->scope, UNSPOOL_ERR_SP_OUTSIDE_STACKS, place->sp);
    if (was_visited(walk, place))
        return unspool_fail(&walk->scope, UNSPOOL_ERR_NO_PROGRESS, place->sp);
    return UNSPOOL_ERR_OK;
}

static unspool_error_code place_sp(unspool_walk *walk, const unspool_caller *caller,
                                   caller_place *place)
{
    const unspool_frame *callee = &walk->frame;
    const unspool_range *stack = &walk->scope.stack.range;
    bool known = unspool_has(caller->recovered, UNSPOOL_REG_SP);
    unspool_word sp = known ? caller->value[UNSPOOL_REG_SP] : 0;

    place->sp = sp;
    place->on_other_stack = false;
    if (sp > callee->sp && sp <= stack->end)
        return UNSPOOL_ERR_OK;
    if (!known || sp > stack->end || (sp < stack->start && sp != callee->sp) || stack->end == 0)
        return place_on_other_stack(walk, caller, place);
    if (sp < callee->sp && caller->found_by == UNSPOOL_FOUND_BY_TABLE)
        return unspool_fail(&walk->scope, UNSPOOL_ERR_NATIVE_STACK_DELTA_INVALID, sp);
    if (sp < callee->sp || caller->value[UNSPOOL_REG_PC] == callee->pc ||
        walk->level_steps == MAX_LEVEL_STEPS)
        return unspool_fail(&walk->scope, UNSPOOL_ERR_NO_PROGRESS, sp);
    return UNSPOOL_ERR_OK;
}

static unspool_error_code check_mode(unspool_walk *walk, const unspool_caller *caller,
                                     const unspool_image *image, unspool_word sp)
{
    unspool_word pc = caller->value[UNSPOOL_REG_PC];
    unspool_error_code code =
        unspool_arch_check_mode(walk->scope.config, caller->value, caller->recovered, &pc, &sp);

    if (!code && image && image->privileged &&
        unspool_arch_is_unprivileged(caller->value, caller->recovered))
        code = UNSPOOL_ERR_NATIVE_UNEXPECTED_KERNEL_ADDRESS;
    if (!code)
        return UNSPOOL_ERR_OK;
    walk->result.foreign_sp = sp;
    return unspool_fail(&walk->scope, code, pc);
}

/* The first frame, or an interrupted one. Its PC may be anywhere: that may be the very fault. */
static UNSPOOL_NOINLINE unspool_error_code place_context(unspool_walk *walk,
                                                         const unspool_caller *caller,
                                                         caller_place *place)
{
    unspool_word pc = caller->value[UNSPOOL_REG_PC] &= ~(unspool_word)UNSPOOL_ARCH_CODE_BIT;
    unspool_word address = pc - caller->pc_is_return_address;
    bool sp_known = unspool_has(caller->recovered, UNSPOOL_REG_SP);
    unspool_error_code code;

    /* Where flash starts at 0, a null call lands in the image, but on its vector table. */
    place->image = address ? unspool_find_image(walk->scope.config, address) : NULL;
    place->region = unspool_has(caller->recovered, UNSPOOL_REG_PC)
                        ? unspool_find_region(walk->scope.config, address)
                        : NULL;
    code = check_mode(walk, caller, place->image, sp_known ? caller->value[UNSPOOL_REG_SP] : 0);
    return code ? code : place_sp(walk, caller, place);
}

static bool can_check_call(const unspool_walk *walk, const unspool_image *image)
{
    return walk->check_return && image && !image->execute_only;
}

/* A return address at the very start of a root or trampoline was put there by hand, and is not to
 * be looked up a byte earlier, unless the code before it can be seen to end in a call. */
static bool is_planted(const unspool_walk *walk, const unspool_region *region, unspool_word pc)
{
    const unspool_image *image;

    if (!region || region->role == UNSPOOL_ROLE_OWN_STEP_ ||
        (pc | UNSPOOL_ARCH_CODE_BIT) != (region->code.start | UNSPOOL_ARCH_CODE_BIT))
        return false;
    image = unspool_find_image(walk->scope.config, pc - 1);
    return !can_check_call(walk, image) || !walk->check_return(walk->scope.config, image, pc);
}

/* Gives regions their say on a return address: a hook may replace it, or it may be planted. */
static UNSPOOL_NOINLINE unspool_error_code place_in_region(unspool_walk *walk,
                                                           unspool_caller *caller,
                                                           caller_place *place)
{
    const unspool_config *config = walk->scope.config;
    unspool_word *pc = &caller->value[UNSPOOL_REG_PC];
    unspool_word replaced = *pc;
    const unspool_region *region = unspool_find_region(config, *pc);

    if (region && region->return_hook) {
        if (!region->return_hook(config->port.context, place->sp, pc))
            return unspool_fail(&walk->scope, UNSPOOL_ERR_RETURN_ADDRESS_PATCHED, replaced);
        place->saved_pc = *pc;
        *pc = unspool_arch_code_address(config, *pc);
        region = unspool_find_region(config, *pc);
    }
    if (is_planted(walk, region, *pc))
        caller->pc_is_return_address = false;
    place->region = unspool_find_region(config, *pc - caller->pc_is_return_address);
    return UNSPOOL_ERR_OK;
}

static unspool_error_code place_return(unspool_walk *walk, unspool_caller *caller,
                                       caller_place *place)
{
    const unspool_config *config = walk->scope.config;
    unspool_error_code code = place_sp(walk, caller, place);
    unspool_word pc;

    place->region = NULL;
    if (!code && config->region_count > 0)
        code = place_in_region(walk, caller, place);
    if (code)
        return code;

    pc = caller->value[UNSPOOL_REG_PC];
    place->image = unspool_find_image(config, pc - caller->pc_is_return_address);
    if (place->region && !place->region->layout) /* only a stub is sure to call as usual */
        return UNSPOOL_ERR_OK;
    if (!place->image && !place->region)
        return unspool_fail(&walk->scope, unspool_no_image_error(place->saved_pc), place->saved_pc);
    if (can_check_call(walk, place->image) && !walk->check_return(config, place->image, pc))
        return unspool_fail(&walk->scope, UNSPOOL_ERR_NOT_AFTER_CALL, place->saved_pc);
    return UNSPOOL_ERR_OK;
}

static unspool_crossing crossing_to(const unspool_walk *walk, const unspool_caller *caller,
                                    const caller_place *place)
{
    if (!place->on_other_stack || walk->scope.stack.range.end == 0)
        return UNSPOOL_CROSSING_NONE;
    return caller->adjoins_callee ? UNSPOOL_CROSSING_OVERFLOW : UNSPOOL_CROSSING_SWITCH;
}

static unspool_error_code check_limits(const unspool_walk *walk, unspool_crossing crossing)
{
    const unspool_config *config = walk->scope.config;

    if (walk->result.frame_count ==
        (config->max_frames ? config->max_frames : UNSPOOL_DEFAULT_MAX_FRAMES))
        return UNSPOOL_ERR_STACK_LENGTH_EXCEEDED;
    if (crossing != UNSPOOL_CROSSING_NONE &&
        walk->crossings ==
            (config->max_crossings ? config->max_crossings : UNSPOOL_DEFAULT_MAX_CROSSINGS))
        return UNSPOOL_ERR_TOO_MANY_CROSSINGS;
    return UNSPOOL_ERR_OK;
}

static UNSPOOL_NOINLINE void switch_stack(unspool_walk *walk, const unspool_stack *stack)
{
    for (size_t i = UNSPOOL_STACKS_REMEMBERED_ - 1; i > 0; i--)
        walk->left_at[i] = walk->left_at[i - 1];
    walk->left_at[0] = walk->frame.sp;
    unspool_copy(&walk->scope.stack, stack, sizeof *stack);
}

static void commit_registers(unspool_regs *regs, const unspool_caller *caller)
{
    for (unspool_regmask left = caller->recovered; left != 0; left &= left - 1) {
        unsigned reg = unspool_arch_lowest(left);

        regs->value[reg] = caller->value[reg];
    }
    regs->known = (regs->known & caller->inherited) | caller->recovered;
    regs->pc_is_return_address = caller->pc_is_return_address;
}

static void commit(unspool_walk *walk, const unspool_caller *caller, const caller_place *place,
                   unspool_crossing crossing)
{
    unspool_frame *frame = &walk->frame;

    if (place->on_other_stack)
        switch_stack(walk, &place->stack);
    commit_registers(&walk->scope.regs, caller);
    walk->scope.image = place->image;
    walk->region = place->region;
    walk->level_steps = place->sp == frame->sp ? (uint8_t)(walk->level_steps + 1) : 0;
    walk->crossings = (uint16_t)(walk->crossings + (crossing != UNSPOOL_CROSSING_NONE));
    walk->result.frame_count++;

    frame->pc = caller->value[UNSPOOL_REG_PC];
    frame->sp = place->sp;
    frame->found_by = caller->found_by;
    frame->crossing = (uint8_t)crossing;
    frame->pc_is_return_address = caller->pc_is_return_address;
    frame->uncertain = frame->uncertain || unspool_is_guess(frame->found_by);
}

unspool_error_code unspool_enter(unspool_walk *walk, unspool_caller *caller)
{
    bool is_first = walk->result.frame_count == 0, trap;
    caller_place place;
    unspool_crossing crossing;
    unspool_error_code code;

    place.saved_pc = caller->value[UNSPOOL_REG_PC];
    code =
        caller->pc_is_return_address ? unspool_arch_return(&walk->scope, caller) : UNSPOOL_ERR_OK;
    if (code)
        return code;
    trap = !is_first && !caller->pc_is_return_address;
    code =
        trap || is_first ? place_context(walk, caller, &place) : place_return(walk, caller, &place);
    if (code)
        return code;

    crossing = trap ? UNSPOOL_CROSSING_TRAP : crossing_to(walk, caller, &place);
    code = check_limits(walk, crossing);
    if (!code)
        commit(walk, caller, &place, crossing);
    return code;
}
