/* The shadow stack and the comparison. tests/bench/accuracy.py reads what this prints. */
#include "oracle.h"

#define MAX_DEPTH 256
#define MAX_SITES 4096
#define EVIDENCE_WORDS 512

static unspool_image image = {UNSPOOL_THIS_IMAGE};
static unspool_image compact_image = {UNSPOOL_THIS_IMAGE_COMPACT};
static const unspool_region root = UNSPOOL_ROOT(step_through);
static unspool_stack stack;

static unspool_config oracle_config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
    .check_return = unspool_follows_call,
};

static shadow_frame shadow[MAX_DEPTH], at_last_instruction;
static size_t depth;
static instruction_kind last_kind;
static unspool_word samples, complete, lost_track, table_mismatches;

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

static void follow_last_instruction(const unspool_regs *regs)
{
    unspool_word pc = regs->value[UNSPOOL_REG_PC];

    if (last_kind == IS_CALL && depth < MAX_DEPTH) {
        shadow[depth].pc = return_address_of_call(regs);
        shadow[depth].sp = at_last_instruction.sp;
        shadow[depth++].fp = at_last_instruction.fp;
    } else if (last_kind == IS_RETURN && depth > 0 && shadow[depth - 1].pc == pc) {
        depth--;
    } else if (last_kind != IS_OTHER) {
        lost_track++;
    }
    last_kind = classify_instruction(pc);
    at_last_instruction.pc = pc;
    at_last_instruction.sp = regs->value[UNSPOOL_REG_SP];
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

static void compare_compact_tables(const unspool_regs *regs, const unspool_frame *expected,
                                   size_t count, unspool_verdict verdict)
{
    static unspool_frame frames[MAX_DEPTH + 1];
    unspool_result result;
    bool same;

    oracle_config.images = &compact_image;
    same = unspool_backtrace(&oracle_config, regs, frames, MAX_DEPTH + 1, &result) == count &&
           result.verdict == verdict;
    oracle_config.images = &image;
    for (size_t i = 0; same && i < count; i++)
        same = frames[i].pc == expected[i].pc && frames[i].uncertain == expected[i].uncertain;
    if (!same && table_mismatches++ < 10) {
        oracle_print("mismatch ", regs->value[UNSPOOL_REG_PC]);
        oracle_write("\n");
    }
}

static void compare(const unspool_regs *regs)
{
    static unspool_frame frames[MAX_DEPTH + 1];
    unspool_result result;
    size_t count = unspool_backtrace(&oracle_config, regs, frames, MAX_DEPTH + 1, &result);
    size_t right = 0;
    struct site *site;

    compare_compact_tables(regs, frames, count, result.verdict);
    while (right < count && right <= depth && frames[right].pc == true_frame(right)->pc)
        right++;
    samples++;
    if (right == depth + 1 && count == right) {
        complete++;
        return;
    }
    site = site_to_blame(regs);
    site->incomplete++;
    if (right < count ? !frames[right].uncertain : result.verdict == UNSPOOL_VERDICT_COMPLETE)
        site->wrong_exact++;
}

bool oracle_sample(const unspool_regs *regs)
{
    bool returned = last_kind == IS_RETURN;

    follow_last_instruction(regs);
    if (depth > 0)
        compare(regs);
    return depth > 0 || !returned;
}

void oracle_run(unspool_word stack_start, unspool_word stack_end)
{
    stack.range.start = stack_start;
    stack.range.end = stack_end;
    for (const workload *const *job = workloads; *job; job++) {
        unspool_word before = samples;

        last_kind = IS_OTHER;
        image.red_zone = compact_image.red_zone = oracle_red_zone(*job);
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
    oracle_print("total ", samples);
    oracle_print(" ", complete);
    oracle_print(" ", lost_track);
    oracle_print(" ", table_mismatches);
    oracle_write("\n");
}
