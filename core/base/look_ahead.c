#include "base/look_ahead.h"

#include "base/arch.h"

#define LOOK_AHEAD_MAX_INSTRUCTIONS 256
#define LONGEST_DIRECT_CALL 8

static void decode_at(const unspool_walk *walk, unspool_word address,
                      unspool_instruction *instruction)
{
    instruction->size = sizeof(unspool_code_unit);
    instruction->reg = instruction->next_reg = UNSPOOL_NO_REGISTER;
    instruction->target = 0;
    instruction->sp_change = 0;
    instruction->flow = (uint8_t)unspool_arch_decode(walk, address, instruction);
}

typedef struct {
    const unspool_walk *walk;
    unspool_path *path;
    unspool_word pc;
    unspool_word helper_return; /* zero unless the path is in a helper */
    uint32_t coin;              /* a shift register; zero until the path has jumped back */
    bool has_anchor, follows_pop, has_passed_call;
} scout;

/* A jump through a register may be a switch or a tail call. The frame's registers tell where the
 * first instruction goes. Later, a jump that comes straight after a pop is a tail call. */
static void resolve_target(const scout *s, unspool_instruction *jump, bool is_first)
{
    unspool_word base;

    if (is_first && unspool_regs_get(&s->walk->regs, jump->reg, &base))
        jump->target = (jump->target + base) & ~(unspool_word)1;
    else if (jump->flow == UNSPOOL_FLOW_HELPER_CALL)
        jump->flow = UNSPOOL_FLOW_CALL;
    else
        jump->flow = s->follows_pop ? UNSPOOL_FLOW_RETURN : UNSPOOL_FLOW_UNKNOWN;
    jump->reg = UNSPOOL_NO_REGISTER;
}

static void set_anchor(scout *s, unsigned flow)
{
    if (s->has_anchor)
        return;
    s->has_anchor = true;
    unspool_copy(&s->path->anchor, &s->path->end, sizeof s->path->anchor);
    s->path->anchor.flow = (uint8_t)flow;
}

static void note_store(const scout *s, unsigned reg, unspool_word offset)
{
    unspool_word slot = s->walk->frame.sp + s->path->end.popped + offset;

    if (reg == UNSPOOL_ARCH_LINK_REGISTER)
        s->path->link_slot = slot;
    if (reg == UNSPOOL_REG_FP)
        s->path->fp_slot = slot;
}

static void apply_effects(scout *s, const unspool_instruction *instruction)
{
    unspool_waypoint *here = &s->path->end;
    unspool_sword change = instruction->sp_change;
    unsigned flow = instruction->flow;

    /* A helper has no row that speaks of this frame, so the call of it stands for it all. */
    if (!s->helper_return)
        here->address = s->pc;

    /* A large frame is made by several pushes, and the CFI may wait for the last. */
    if (flow == UNSPOOL_FLOW_SETS_SP || (change < 0 ? s->helper_return : here->pushed))
        set_anchor(s, s->helper_return ? UNSPOOL_FLOW_HELPER_CALL : UNSPOOL_FLOW_SETS_SP);
    if (change < 0 && !s->has_anchor && !here->pushed)
        s->path->first_push = s->pc;
    if (change < 0)
        here->pushed -= (unspool_word)change;
    else
        here->popped += (unspool_word)change;
    s->follows_pop = change > 0;

    if (flow == UNSPOOL_FLOW_STORES && !s->has_anchor) {
        note_store(s, instruction->reg, instruction->target);
        note_store(s, instruction->next_reg, instruction->target + UNSPOOL_WORD_SIZE);
    }
    s->has_passed_call |= flow == UNSPOOL_FLOW_PASSING_CALL;
    if (instruction->reg != UNSPOOL_NO_REGISTER && !s->helper_return && !s->has_passed_call &&
        (flow == UNSPOOL_FLOW_SETS_LINK || flow == UNSPOOL_FLOW_RETURN))
        here->link = instruction->reg;
}

/* Going forward is the shortest way out, until the path has had to jump back. It may then be in a
 * loop, so it tosses a coin at each branch. */
static bool takes_branch(scout *s, unspool_word target)
{
    if (s->coin == 0)
        return target > s->pc;
    s->coin = s->coin >> 1 ^ (s->coin & 1 ? 0xb4bcd35cu : 0);
    return s->coin & 1;
}

/* False if the path ends at the instruction. */
static bool go_past(scout *s, const unspool_instruction *instruction)
{
    unspool_word next = s->pc + instruction->size;

    switch (instruction->flow) {
    case UNSPOOL_FLOW_BRANCH:
        s->pc = takes_branch(s, instruction->target) ? instruction->target : next;
        return true;
    case UNSPOOL_FLOW_JUMP:
        if (instruction->target <= s->pc && s->coin == 0)
            s->coin = 0x2545f491u;
        s->pc = instruction->target;
        return true;
    case UNSPOOL_FLOW_HELPER_CALL:
        s->helper_return = next;
        s->pc = instruction->target;
        return true;
    case UNSPOOL_FLOW_RETURN:
        s->pc = s->helper_return;
        s->helper_return = 0;
        return s->pc != 0;
    default:
        s->pc = next;
        return instruction->flow < UNSPOOL_FLOW_CALL;
    }
}

static UNSPOOL_ALWAYS_INLINE bool has_no_effect(const unspool_instruction *instruction)
{
    return instruction->flow == UNSPOOL_FLOW_NEXT && instruction->sp_change == 0;
}

void unspool_look_ahead(const unspool_walk *walk, unspool_word popped, unspool_path *path)
{
    unspool_instruction instruction;
    unsigned count = 0;
    bool is_idle = false;
    scout s;

    unspool_clear(&s, sizeof s);
    s.walk = walk;
    s.path = path;
    s.pc = walk->frame.pc;
    unspool_clear(path, sizeof *path);
    path->end.popped = popped;
    path->end.link = UNSPOOL_ARCH_LINK_REGISTER;
    do {
        decode_at(walk, s.pc, &instruction);
        /* Of several instructions in a row that have no effect, the first stands for all. */
        while (is_idle && has_no_effect(&instruction) && count + 1 < LOOK_AHEAD_MAX_INSTRUCTIONS) {
            count++;
            decode_at(walk, s.pc += instruction.size, &instruction);
        }
        is_idle = has_no_effect(&instruction);
        if (instruction.reg != UNSPOOL_NO_REGISTER &&
            (instruction.flow == UNSPOOL_FLOW_JUMP || instruction.flow == UNSPOOL_FLOW_HELPER_CALL))
            resolve_target(&s, &instruction, count == 0);
        if (++count == LOOK_AHEAD_MAX_INSTRUCTIONS)
            instruction.flow = UNSPOOL_FLOW_UNKNOWN;
        apply_effects(&s, &instruction);
    } while (go_past(&s, &instruction));
    path->end.flow = instruction.flow;
    set_anchor(&s, instruction.flow);
}

unspool_call_match unspool_match_call(const unspool_walk *walk, unspool_word address,
                                      unspool_word function)
{
    unspool_call_match match = UNSPOOL_FOLLOWS_NO_CALL;

    for (unsigned size = sizeof(unspool_code_unit); size <= LONGEST_DIRECT_CALL; size *= 2) {
        unspool_instruction call;

        decode_at(walk, address - size, &call);
        if ((call.flow != UNSPOOL_FLOW_CALL && call.flow != UNSPOOL_FLOW_PASSING_CALL) ||
            call.size != size)
            continue;
        if (call.target == function)
            return UNSPOOL_FOLLOWS_ITS_CALL;
        match = UNSPOOL_FOLLOWS_SOME_CALL;
    }
    return match;
}
