/* The shadow stack and the comparison. tests/bench/accuracy.py reads what this prints. */
#include "oracle.h"

#define MAX_DEPTH 256
#define MAX_SITES 4096
#define EVIDENCE_WORDS 512

static unspool_image eh_frame = {UNSPOOL_THIS_IMAGE};
static unspool_image compact = {UNSPOOL_THIS_IMAGE_COMPACT};
static unspool_image underived = {UNSPOOL_THIS_IMAGE_COMPACT};
static bool has_derived_rows; /* then the compact tables are judged, and otherwise .eh_frame */
static const unspool_region root = UNSPOOL_ROOT(step_through);
static unspool_stack stack;

static unspool_config oracle_config = {
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

static shadow_frame shadow[MAX_DEPTH], at_last_instruction;
static size_t depth;
static instruction_kind last_kind;
static unspool_word samples, complete, lost_track, table_mismatches;
static unspool_word eh_frame_complete, eh_frame_wrong_exact;

/* A place from which a step went wrong, and how often. */
static struct site {
    unspool_word address, incomplete, wrong_exact;
} sites[MAX_SITES];
static size_t site_count;

void oracle_print(const char *label, unspool_word value)
{
    char digits[2 * sizeof value + 1];
    size_t at = sizeof digits - 1;

    digits[at] = '\0';
    do
        digits[--at] = "0123456789abcdef"[value & 15];
    while ((value >>= 4) != 0);
    oracle_write(label);
    oracle_write(digits + at);
}

static bool has_returned(unspool_word pc, unspool_word sp)
{
    if (depth == 0 || last_kind == IS_OTHER || last_kind == IS_CALL)
        return false;
    return last_kind == IS_EXIT ? sp == shadow[depth - 1].sp : pc == shadow[depth - 1].pc;
}

static void follow_last_instruction(const unspool_regs *regs)
{
    unspool_word pc = regs->value[UNSPOOL_REG_PC], sp = regs->value[UNSPOOL_REG_SP];

    if (last_kind == IS_CALL && depth < MAX_DEPTH) {
        shadow[depth].pc = return_address_of_call(regs);
        shadow[depth].sp = at_last_instruction.sp;
        shadow[depth++].fp = at_last_instruction.fp;
    } else if (has_returned(pc, sp)) {
        depth--;
    } else if (last_kind == IS_CALL ||
               (depth > 0 && (last_kind == IS_RETURN || sp > shadow[depth - 1].sp))) {
        lost_track++;
    }
    last_kind = classify_instruction(regs);
    at_last_instruction.pc = pc;
    at_last_instruction.sp = sp;
    at_last_instruction.fp = regs->value[UNSPOOL_REG_FP];
}

/* Frame 0 is the sample's own. */
static const shadow_frame *true_frame(size_t number)
{
    return number == 0 ? &at_last_instruction : &shadow[depth - number];
}

bool oracle_is_in_workload(void)
{
    return depth > 0;
}

bool oracle_matches(const unspool_word *pcs, size_t count)
{
    for (size_t i = 0; i < count && i < depth; i++)
        if (pcs[i] != true_frame(i + 1)->pc)
            return false;
    return count >= depth;
}

/* The innermost frame whose step does not give the true caller, registers included. */
static size_t frame_to_blame(const unspool_regs *regs)
{
    unspool_cursor cursor;
    size_t number = 0;

    unspool_cursor_begin(&cursor, &oracle_config, regs);
    for (; number < depth && !unspool_cursor_next(&cursor); number++) {
        const unspool_frame *frame = unspool_cursor_frame(&cursor);
        const shadow_frame *truth = true_frame(number + 1);
        unspool_word fp = truth->fp;

        unspool_regs_get(unspool_cursor_regs(&cursor), UNSPOOL_REG_FP, &fp);
        if (frame->pc != truth->pc || frame->sp != truth->sp || fp != truth->fp)
            break;
    }
    return number;
}

/* The true state of a frame and of its caller, and the stack between them: enough to judge the
 * table's row without the library. */
static void print_evidence(const unspool_regs *regs, size_t number, unspool_word address)
{
    const shadow_frame *own = true_frame(number), *caller = true_frame(number + 1);
    const unspool_word *word = (const unspool_word *)(uintptr_t)caller->sp;

    oracle_print("evidence ", address);
    oracle_print(" ", caller->pc);
    oracle_print(" ", caller->sp);
    oracle_print(" ", caller->fp);
    for (unsigned reg = 0; reg <= UNSPOOL_REG_PC; reg++) {
        if (number == 0 || reg == UNSPOOL_REG_SP || reg == UNSPOOL_REG_FP) {
            oracle_print(" r", reg);
            oracle_print("=", reg == UNSPOOL_REG_SP   ? own->sp
                              : reg == UNSPOOL_REG_FP ? own->fp
                                                      : regs->value[reg]);
        }
    }
    for (size_t i = 0; i < EVIDENCE_WORDS && UNSPOOL_ADDRESS(word) > stack.range.start; i++) {
        word--;
        if (*word == caller->pc || *word == caller->fp) {
            oracle_print(" m", UNSPOOL_ADDRESS(word));
            oracle_print("=", *word);
        }
    }
    oracle_write("\n");
}

static struct site *site_to_blame(const unspool_regs *regs)
{
    size_t number = frame_to_blame(regs);
    unspool_word address = true_frame(number)->pc - (number > 0);

    for (size_t i = 0; i < site_count; i++)
        if (sites[i].address == address)
            return &sites[i];
    if (site_count == MAX_SITES) {
        lost_track++;
        return &sites[0];
    }
    if (number < depth)
        print_evidence(regs, number, address);
    sites[site_count].address = address;
    return &sites[site_count++];
}

typedef struct {
    unspool_frame frames[MAX_DEPTH + 1];
    size_t count;
    unspool_result result;
    bool is_complete, is_wrong_as_exact;
} judged_walk;

static void walk_with(const unspool_image *image, const unspool_regs *regs, judged_walk *walk)
{
    size_t right = 0;

    oracle_config.images = image;
    walk->count =
        unspool_backtrace(&oracle_config, regs, walk->frames, MAX_DEPTH + 1, &walk->result);
    while (right < walk->count && right <= depth && walk->frames[right].pc == true_frame(right)->pc)
        right++;
    walk->is_complete = right == depth + 1 && walk->count == right;
    walk->is_wrong_as_exact =
        !walk->is_complete &&
        (right < walk->count ? !walk->frames[right].uncertain
                             : walk->result.verdict == UNSPOOL_VERDICT_COMPLETE);
}

/* Tables made from .debug_frame too know more than .eh_frame, so guesses with them may go
 * otherwise. They are held to the frames before the first. */
static bool are_alike(const judged_walk *interpreted, const judged_walk *tabled)
{
    const unspool_result *result = &interpreted->result;
    bool is_partial = has_derived_rows && (result->first_error || result->code);

    for (size_t i = 0; i < interpreted->count; i++) {
        const unspool_frame *frame = &interpreted->frames[i];

        if (is_partial && frame->uncertain)
            break;
        if (i >= tabled->count || tabled->frames[i].pc != frame->pc ||
            tabled->frames[i].uncertain != frame->uncertain)
            return false;
    }
    return is_partial ||
           (tabled->count == interpreted->count && tabled->result.verdict == result->verdict);
}

static void compare(const unspool_regs *regs)
{
    static judged_walk interpreted, tabled;
    const judged_walk *judged = has_derived_rows ? &tabled : &interpreted;
    struct site *site;

    walk_with(&underived, regs, &tabled);
    walk_with(&eh_frame, regs, &interpreted);
    if (!are_alike(&interpreted, &tabled) && table_mismatches++ < 10) {
        oracle_print("mismatch ", regs->value[UNSPOOL_REG_PC]);
        oracle_write("\n");
    }
    eh_frame_complete += interpreted.is_complete;
    eh_frame_wrong_exact += interpreted.is_wrong_as_exact;
    if (has_derived_rows)
        walk_with(&compact, regs, &tabled);

    samples++;
    complete += judged->is_complete;
    if (judged->is_complete)
        return;
    site = site_to_blame(regs);
    site->incomplete++;
    site->wrong_exact += judged->is_wrong_as_exact;
}

bool oracle_sample(const unspool_regs *regs)
{
    bool was_in_workload = depth > 0;

    follow_last_instruction(regs);
    if (depth > 0)
        compare(regs);
    return depth > 0 || !was_in_workload;
}

void oracle_run(unspool_word stack_start, unspool_word stack_end)
{
    stack.range.start = stack_start;
    stack.range.end = stack_end;
    has_derived_rows = oracle_load_tables(&eh_frame, &underived);
    for (const workload *const *job = workloads; *job; job++) {
        unspool_word before = samples;

        last_kind = IS_OTHER;
        eh_frame.red_zone = underived.red_zone = oracle_red_zone(*job);
        if ((*job)->prepare)
            (*job)->prepare();
        step_through(*job);
        oracle_print("workload ", samples - before);
        oracle_write(" ");
        oracle_write((*job)->name);
        oracle_write("\n");
    }
    for (size_t i = 0; i < site_count; i++) {
        oracle_print("site ", sites[i].address);
        oracle_print(" ", sites[i].incomplete);
        oracle_print(" ", sites[i].wrong_exact);
        oracle_write("\n");
    }
    oracle_print("eh_frame ", eh_frame_complete);
    oracle_print(" ", eh_frame_wrong_exact);
    oracle_write("\n");
    oracle_print("total ", samples);
    oracle_print(" ", complete);
    oracle_print(" ", lost_track);
    oracle_print(" ", table_mismatches);
    oracle_write("\n");
}
