/* The shadow stack: the true callers, from the calls and returns that execute. */
#include "oracle.h"

static shadow_frame shadow[MAX_DEPTH], at_last_instruction;
static unspool_word sp_limit[MAX_DEPTH]; /* above this, a return must have been missed */
static size_t depth;
static instruction_kind last_kind;

static bool was_call(void)
{
    return last_kind == IS_CALL || last_kind == IS_HELPER_CALL;
}

static bool has_returned(unspool_word pc, unspool_word sp)
{
    if (depth == 0 || last_kind == IS_OTHER || was_call())
        return false;
    return last_kind == IS_EXIT ? sp == shadow[depth - 1].sp : pc == shadow[depth - 1].pc;
}

static void follow_last_instruction(const unspool_regs *regs)
{
    unspool_word pc = regs->value[UNSPOOL_REG_PC], sp = regs->value[UNSPOOL_REG_SP];

    if (was_call() && depth < MAX_DEPTH) {
        sp_limit[depth] =
            last_kind == IS_HELPER_CALL && depth > 0 ? sp_limit[depth - 1] : at_last_instruction.sp;
        shadow[depth].pc = return_address_of_call(regs);
        shadow[depth].sp = at_last_instruction.sp;
        shadow[depth++].fp = at_last_instruction.fp;
    } else if (has_returned(pc, sp)) {
        depth--;
    } else if (was_call() || (depth > 0 && (last_kind == IS_RETURN || sp > sp_limit[depth - 1]))) {
        oracle_fail("the shadow stack lost track after ", at_last_instruction.pc);
    }
    last_kind = classify_instruction(regs);
    at_last_instruction.pc = pc;
    at_last_instruction.sp = sp;
    at_last_instruction.fp = regs->value[UNSPOOL_REG_FP];
}

const shadow_frame *true_frame(size_t number)
{
    return number == 0 ? &at_last_instruction : &shadow[depth - number];
}

size_t true_depth(void)
{
    return depth;
}

bool oracle_matches(const unspool_word *pcs, size_t count)
{
    for (size_t i = 0; i < count && i < depth; i++)
        if (pcs[i] != true_frame(i + 1)->pc)
            return false;
    return count >= depth;
}

bool oracle_sample(const unspool_regs *regs)
{
    size_t depth_before = depth;

    follow_last_instruction(regs);
    if (depth > 0)
        judge_sample(regs);
    if (depth > depth_before)
        judge_call(regs);
    if (depth == 0 && depth_before > 0)
        last_kind = IS_OTHER; /* the next sample is of another workload */
    return depth > 0 || depth_before == 0;
}
