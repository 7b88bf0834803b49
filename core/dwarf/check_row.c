/* Compilers get CFI right at calls, and once a frame has grown. Elsewhere it may be wrong:
 *
 *     pop   {r4, lr}
 *     b     tail            the row still has the whole frame
 *   early_exit:
 *     bx    lr              so it does here, on a path that never made one
 *
 * An interrupt can stop a function anywhere, so the row at an exact PC is held against the code
 * ahead. What that pops before it returns is the size of the frame. If it comes to a call or a push
 * first, the row there gives the rest. Generated tables need none of this: the host has done it. */
#include "dwarf/check_row.h"

#include "base/arch.h"
#include "base/look_ahead.h"
#include "base/lookup.h"

#define LINK UNSPOOL_ARCH_LINK_REGISTER

static bool saves_link(const unspool_row *row)
{
    return unspool_saved_register(*row->rules) == LINK;
}

/* CFI that says anything unusual was written by someone who knew. An expression for the CFA is not
 * unusual: GCC leaves one in force through the epilogue of a frame that has SVE vectors. */
static bool is_plain(const unspool_row *row)
{
    return !row->signal_frame && !unspool_find_rule(row, UNSPOOL_REG_SP) &&
           (row->cfa_register == UNSPOOL_REG_SP || row->cfa_register == UNSPOOL_REG_FP ||
            row->cfa_register == UNSPOOL_CFA_BY_EXPRESSION) &&
           (saves_link(row) || (*row->rules & ~UNSPOOL_RULE_IS_LAST) ==
                                   unspool_make_rule(LINK, UNSPOOL_RULE_REGISTER, LINK));
}

/* Zero if it takes an expression, or a register that is not known. */
static unspool_word cfa_of(const unspool_walk *walk, const unspool_row *row)
{
    unspool_word base;

    return unspool_regs_get(&walk->regs, row->cfa_register, &base) ? base + row->cfa_offset : 0;
}

static void replace_rule(unspool_rule *rule, unspool_rule replacement)
{
    *rule = replacement | (*rule & UNSPOOL_RULE_IS_LAST);
}

/* What is needed of the row at another address. */
typedef struct {
    bool exists, is_sp_based, saves_link, saves_scratch;
    unspool_word cfa_offset, function;
} row_outline;

/* Only an interrupt's handler has to save a register that any call may overwrite. */
static bool saves_scratch(const unspool_row *row)
{
    const unspool_rule *rule = row->rules;

    do {
        if (unspool_has(UNSPOOL_ARCH_SAVED_ONLY_BY_HANDLERS, unspool_register_of(*rule)))
            return true;
    } while (!(*rule++ & UNSPOOL_RULE_IS_LAST));
    return false;
}

/* A row is too large to have two on the stack, so this borrows the frame's and looks it up again.
 */
static void outline_row_at(unspool_walk *walk, unspool_row *row, unspool_word address,
                           row_outline *outline)
{
    bool exists = !unspool_find_row(&walk->table, address, row);

    outline->exists = exists;
    outline->is_sp_based = exists && is_plain(row) && row->cfa_register == UNSPOOL_REG_SP;
    outline->saves_link = exists && saves_link(row);
    outline->saves_scratch = exists && saves_scratch(row);
    outline->cfa_offset = exists ? row->cfa_offset : 0;
    outline->function = exists ? row->function : 0;
    unspool_find_row(&walk->table, unspool_lookup_address(&walk->frame), row);
}

/* The CFI of a function with the `interrupt` attribute takes the interrupted code's link register
 * for a return address, and nothing has saved the true one. */
static bool is_trap_handler(unspool_walk *walk, unspool_row *row, const unspool_waypoint *end)
{
    row_outline at_end;

    if (!UNSPOOL_ARCH_SAVED_ONLY_BY_HANDLERS || end->flow == UNSPOOL_FLOW_RETURN ||
        end->flow == UNSPOOL_FLOW_TRAP_RETURN)
        return end->flow == UNSPOOL_FLOW_TRAP_RETURN;
    if (saves_scratch(row))
        return true;
    outline_row_at(walk, row, end->address, &at_end);
    return at_end.saves_scratch;
}

/* The frame is `size` bytes long. What the row has saved below that has been popped, and the return
 * address is then in register `link`. */
static void resize_frame(unspool_row *row, unspool_word size, unsigned link)
{
    unspool_rule *rule = row->own_rules;

    row->cfa_register = UNSPOOL_REG_SP;
    row->cfa_offset = size;
    do {
        unsigned reg = unspool_saved_register(*rule);

        if (reg < UNSPOOL_REG_TRACKED_ && (unspool_sword)(size + unspool_operand_of(*rule)) < 0)
            replace_rule(rule,
                         unspool_make_rule(reg, UNSPOOL_RULE_REGISTER, reg == LINK ? link : reg));
    } while (!(*rule++ & UNSPOOL_RULE_IS_LAST));
}

/* It also undoes any change to the row. */
static bool is_in_function(unspool_walk *walk, unspool_row *row, unspool_word address)
{
    unspool_word function = row->function;
    row_outline there;

    outline_row_at(walk, row, address, &there);
    return there.exists && there.function == function;
}

/* The code has shown that the frame is `size` bytes long. */
static bool mend(unspool_walk *walk, unspool_row *row, unspool_word size, unsigned link)
{
    if (row->cfa_register == UNSPOOL_REG_SP && size == row->cfa_offset)
        return true;
    /* After a call that is declared never to return, the code ahead may be the next function's. */
    if (walk->frame.pc_is_return_address && !is_in_function(walk, row, walk->frame.pc))
        return true;
    /* The instructions ahead may be about to be skipped. */
    if (unspool_arch_is_conditional(&walk->regs))
        return cfa_of(walk, row) == walk->frame.sp + size;

    /* The row does not say what the extra bytes hold. The top word is the best guess. */
    if (!saves_link(row) && row->cfa_register == UNSPOOL_REG_SP && size > row->cfa_offset) {
        unspool_word top;

        resize_frame(row, size, link);
        if (unspool_read_word(walk, walk->frame.sp + size - UNSPOOL_WORD_SIZE, &top) &&
            unspool_find_image(walk->config, top))
            replace_rule(row->own_rules,
                         unspool_make_rule(LINK, UNSPOOL_RULE_OFFSET, -UNSPOOL_WORD_SIZE));
        return false;
    }
    resize_frame(row, size, link);
    return true;
}

/* What a word is, if it is taken for the return address of `function`. */
static unspool_call_match match_return(const unspool_walk *walk, unspool_word address,
                                       unspool_word function)
{
    const unspool_image *image = unspool_find_image(walk->config, address - 1);

    if (unspool_arch_is_trap_return(address))
        return UNSPOOL_FOLLOWS_ITS_CALL;
    if (!image || image->execute_only)
        return image ? UNSPOOL_FOLLOWS_SOME_CALL : UNSPOOL_FOLLOWS_NO_CALL;
    return unspool_match_call(walk, address, function);
}

static bool has_made_call(unspool_walk *walk, unspool_row *row, unspool_word link)
{
    return is_in_function(walk, row, link - 1);
}

/* The code ahead has shown nothing: it loops for ever, or switches, or cannot be read. Then the
 * frame is either all there or not there at all. In the second case, the link register holds the
 * return address, and the row's slot for that holds anything. */
static bool weigh_link_register(unspool_walk *walk, unspool_row *row)
{
    unspool_word link = unspool_value_or_zero(&walk->regs, LINK), saved, function = row->function;
    unspool_call_match link_match;
    bool is_saved_ours;

    link = unspool_arch_code_address(walk->config, link);
    if (!saves_link(row))
        return walk->frame.pc == function || !has_made_call(walk, row, link);
    if (row->cfa_register == UNSPOOL_CFA_BY_EXPRESSION)
        return true;
    if (!unspool_read_word(walk, cfa_of(walk, row) + unspool_operand_of(*row->rules), &saved))
        saved = 0;
    saved = unspool_arch_code_address(walk->config, saved);
    link_match = match_return(walk, link, function);
    is_saved_ours = match_return(walk, saved, function) == UNSPOOL_FOLLOWS_ITS_CALL;

    if (link_match == UNSPOOL_FOLLOWS_NO_CALL) /* it has been put to other use */
        return true;
    /* No call has been made since it was saved. In a recursion, though, the slot may be the
     * caller's, which holds the same address. */
    if (link == saved)
        return !has_made_call(walk, row, link);
    if (link_match == UNSPOOL_FOLLOWS_ITS_CALL) {
        if (!is_saved_ours)
            resize_frame(row, 0, LINK);
        return false;
    }
    /* A function makes no call without its frame. */
    return is_saved_ours || has_made_call(walk, row, link);
}

static bool has_frame(const unspool_row *row)
{
    return row->cfa_register != UNSPOOL_REG_SP || row->cfa_offset > 0;
}

/* clang may describe a whole prologue only at its end. If the row has no frame, but one is there
 * further on that no push has made, this is such a prologue. */
static bool is_in_silent_prologue(unspool_walk *walk, unspool_row *row, const unspool_path *path)
{
    row_outline at_end;

    if (has_frame(row) || path->anchor.flow != UNSPOOL_FLOW_SETS_SP || path->anchor.pushed > 0 ||
        walk->frame.pc == row->function)
        return false;
    outline_row_at(walk, row, path->end.address, &at_end);
    return at_end.saves_link && at_end.function == row->function;
}

static bool check_by_anchor(unspool_walk *walk, unspool_row *row, const unspool_path *path)
{
    const unspool_waypoint *anchor = &path->anchor;
    row_outline there;

    if (anchor->flow == UNSPOOL_FLOW_RETURN)
        return mend(walk, row, anchor->popped, anchor->link);
    if (is_in_silent_prologue(walk, row, path))
        return false;
    if (anchor->flow != UNSPOOL_FLOW_UNKNOWN) {
        outline_row_at(walk, row, anchor->address, &there);

        /* There is no frame at a function's start, which is where a tail call leads. */
        if (there.exists ? anchor->pushed > 0 && path->first_push == there.function
                         : anchor->flow != UNSPOOL_FLOW_CALL)
            return mend(walk, row, anchor->popped, anchor->link);
        /* A row that lacks what a call or a push needs has yet to catch up. */
        if (there.is_sp_based && (there.cfa_offset < anchor->pushed ||
                                  (anchor->flow == UNSPOOL_FLOW_CALL && !there.saves_link)))
            return false;
        if (there.is_sp_based)
            return mend(walk, row, anchor->popped + there.cfa_offset - anchor->pushed,
                        anchor->link);
        /* The frame pointer is in use there, so no epilogue has begun, but a prologue has. */
        if (there.exists)
            return has_frame(row) || !there.saves_link;
    }
    if (anchor->popped == 0)
        return weigh_link_register(walk, row);
    return row->cfa_register == UNSPOOL_REG_SP && row->cfa_offset == anchor->popped;
}

/* clang may move a prologue's stores past the CFI that tells of them. If `reg` has yet to be stored
 * in the slot that its rule gives, the value is still in `holder`. */
static void forget_if_unsaved(const unspool_walk *walk, unspool_row *row, unsigned reg,
                              unspool_word slot, unsigned holder)
{
    const unspool_rule *rule = unspool_find_rule(row, reg);

    if (slot && rule && unspool_saved_register(*rule) == reg &&
        cfa_of(walk, row) + unspool_operand_of(*rule) == slot)
        replace_rule(&row->own_rules[rule - row->own_rules],
                     unspool_make_rule(reg, UNSPOOL_RULE_REGISTER, holder));
}

/* A leaf may be a helper that clang has outlined from a prologue or an epilogue, so its caller's
 * row needs checking too. One that returns through another register works on its caller's frame,
 * and has none of its own. Its CFI says neither. */
static bool check_leaf(unspool_walk *walk, unspool_row *row, const unspool_path *path)
{
    unsigned link = path->end.link;

    walk->has_left_leaf = true;
    walk->leaf_pops = 0;
    if (link != UNSPOOL_ARCH_HELPER_LINK)
        return check_by_anchor(walk, row, path);
    replace_rule(row->own_rules, unspool_make_rule(link, UNSPOOL_RULE_REGISTER, link));
    walk->leaf_pops = (uint16_t)path->end.popped;
    return path->anchor.flow == UNSPOOL_FLOW_RETURN;
}

/* If the code cannot be read, only its link shows that a function may be such a helper. */
static bool may_be_unseen_helper(const unspool_walk *walk, const unspool_row *row)
{
    unspool_word link;

    return walk->image->execute_only && !saves_link(row) &&
           unspool_regs_get(&walk->regs, UNSPOOL_ARCH_HELPER_LINK, &link) &&
           unspool_find_image(walk->config, link - 1);
}

bool unspool_check_row(unspool_walk *walk, unspool_row *row)
{
    const unspool_frame *frame = &walk->frame;
    bool is_leafs_caller =
        walk->has_left_leaf && walk->level_steps > 0 && frame->found_by == UNSPOOL_FOUND_BY_TABLE;
    bool is_settled = frame->pc_is_return_address && !is_leafs_caller, is_sure;
    unspool_path path;

    walk->has_left_leaf = false;
    is_settled |= !frame->pc_is_return_address && unspool_arch_is_capture(walk, frame->pc);
    if (!is_settled && !row->signal_frame && may_be_unseen_helper(walk, row))
        return false;
    if ((is_settled && !saves_scratch(row)) || !is_plain(row))
        return true;
    unspool_look_ahead(walk, is_leafs_caller ? walk->leaf_pops : 0, &path);
    if (is_trap_handler(walk, row, &path.end)) {
        row->cfa_register = UNSPOOL_NO_REGISTER;
        return true;
    }
    if (is_settled)
        return true;
    if (path.end.flow == UNSPOOL_FLOW_RETURN && !has_frame(row))
        return check_leaf(walk, row, &path);

    is_sure = path.end.link != UNSPOOL_ARCH_HELPER_LINK && check_by_anchor(walk, row, &path);
    forget_if_unsaved(walk, row, LINK, path.link_slot, path.anchor.link);
    forget_if_unsaved(walk, row, UNSPOOL_REG_FP, path.fp_slot, UNSPOOL_REG_FP);
    return is_sure;
}
