/* Holds the walks to the shadow stack. tests/support/oracle.py reads what this prints. */
#include "oracle.h"

#define MAX_SITES 16384
#define EVIDENCE_WORDS 512

/* A place from which a step went wrong or was guessed, and at how many samples. */
typedef struct {
    unspool_word address;
    uint32_t incomplete, wrong_exact, guessed;
} site;

typedef struct {
    const char *name;
    unspool_image images[2]; /* the second is for code in RAM */
    size_t image_count;
    site *sites; /* a hash table */
    size_t site_count;
} judged_tables;

typedef struct {
    unspool_frame frames[MAX_DEPTH + 1];
    size_t count;
    unspool_result result;
} trace;

extern const char ram_code_start[], ram_code_end[];

static site eh_frame_sites[MAX_SITES], compact_sites[MAX_SITES];
static judged_tables eh_frame = {
    "eh_frame", {{UNSPOOL_THIS_IMAGE}, {UNSPOOL_THIS_IMAGE}}, 1, eh_frame_sites, 0};
static judged_tables compact = {"compact", {{UNSPOOL_THIS_IMAGE_COMPACT}}, 1, compact_sites, 0};
static judged_tables underived = {"underived", {{UNSPOOL_THIS_IMAGE_COMPACT}}, 1, NULL, 0};
static const unspool_region root = UNSPOOL_ROOT(step_through);
static unspool_stack stack;

static unspool_config oracle_config = {
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

static unspool_word samples, table_mismatches;

/* The innermost frame whose step does not give the true caller, registers included. */
static size_t frame_to_blame(const unspool_regs *regs)
{
    unspool_cursor cursor;
    size_t number = 0;

    unspool_cursor_begin(&cursor, &oracle_config, regs);
    for (; number < true_depth() && !unspool_cursor_next(&cursor); number++) {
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
static void print_evidence(const judged_tables *tables, const unspool_regs *regs, size_t number,
                           unspool_word address)
{
    const shadow_frame *own = true_frame(number), *caller = true_frame(number + 1);
    const unspool_word *word = (const unspool_word *)(uintptr_t)caller->sp;
    unspool_word return_address = caller->pc | UNSPOOL_CODE_BIT_;

    oracle_write(tables->name);
    oracle_print(" evidence ", address);
    oracle_print(" ", return_address);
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
        if (*word == return_address || *word == caller->fp) {
            oracle_print(" m", UNSPOOL_ADDRESS(word));
            oracle_print("=", *word);
        }
    }
    oracle_write("\n");
}

static site *site_of_frame(judged_tables *tables, const unspool_regs *regs, size_t number)
{
    unspool_word address = true_frame(number)->pc - (number > 0);
    size_t at = (uint32_t)address * 40503u % MAX_SITES;

    while (tables->sites[at].address != address && tables->sites[at].address != 0)
        at = (at + 1) % MAX_SITES;
    if (tables->sites[at].address == 0) {
        if (++tables->site_count == MAX_SITES)
            oracle_fail("no room to count the misses at ", address);
        tables->sites[at].address = address;
        if (number < true_depth() && (tables == &compact || oracle_has_fde(address)))
            print_evidence(tables, regs, number, address);
    }
    return &tables->sites[at];
}

static void walk_with(const judged_tables *tables, const unspool_regs *regs, trace *walk)
{
    oracle_config.images = tables->images;
    oracle_config.image_count = tables->image_count;
    walk->count =
        unspool_backtrace(&oracle_config, regs, walk->frames, MAX_DEPTH + 1, &walk->result);
}

static void judge_walk(judged_tables *tables, const unspool_regs *regs)
{
    static trace walk;
    size_t true_count = true_depth() + 1, right = 0, exact = 0;
    site *blamed;

    walk_with(tables, regs, &walk);
    while (right < walk.count && right < true_count &&
           walk.frames[right].pc == true_frame(right)->pc)
        right++;
    while (exact < walk.count && !walk.frames[exact].uncertain)
        exact++;

    if (exact < walk.count && exact <= right)
        site_of_frame(tables, regs, exact > 0 ? exact - 1 : 0)->guessed++;
    if (right == true_count && walk.count == true_count)
        return;
    blamed = site_of_frame(tables, regs, right <= 1 ? 0 : frame_to_blame(regs));
    blamed->incomplete++;
    blamed->wrong_exact += exact > right || walk.result.verdict == UNSPOOL_VERDICT_COMPLETE;
}

void judge_sample(const unspool_regs *regs)
{
    samples++;
    oracle_count_visit(regs->value[UNSPOOL_REG_PC]);
    judge_walk(&eh_frame, regs);
    judge_walk(&compact, regs);
}

/* Tables made from .debug_frame too know more than .eh_frame, so guesses with them may go
 * otherwise. They are held to the frames before the first. */
static bool are_alike(const trace *interpreted, const trace *tabled)
{
    const unspool_result *result = &interpreted->result;

    for (size_t i = 0; i < interpreted->count && !interpreted->frames[i].uncertain; i++)
        if (i >= tabled->count || tabled->frames[i].pc != interpreted->frames[i].pc ||
            tabled->frames[i].uncertain)
            return false;
    return result->verdict != UNSPOOL_VERDICT_COMPLETE ||
           (tabled->count == interpreted->count && tabled->result.verdict == result->verdict);
}

/* These walks start at the return address. At an exact PC the two formats may differ, because a
 * row of .eh_frame is held against the code there. */
void judge_call(const unspool_regs *regs)
{
    static trace interpreted, tabled;
    static unspool_regs caller;

    caller.known = regs->known;
    for (unsigned reg = 0; reg < UNSPOOL_COUNT(caller.value); reg++)
        caller.value[reg] = regs->value[reg];
    caller.value[UNSPOOL_REG_PC] = true_frame(1)->pc;
    caller.value[UNSPOOL_REG_SP] = true_frame(1)->sp;
    caller.pc_is_return_address = true;
    walk_with(&eh_frame, &caller, &interpreted);
    walk_with(&underived, &caller, &tabled);
    if (!are_alike(&interpreted, &tabled) && table_mismatches++ < 10) {
        oracle_print("mismatch ", true_frame(1)->pc);
        oracle_write("\n");
    }
}

static void print_sites(const judged_tables *tables)
{
    for (const site *at = tables->sites; at < tables->sites + MAX_SITES; at++) {
        if (at->address == 0)
            continue;
        oracle_write(tables->name);
        oracle_print(" site ", at->address);
        oracle_print(" ", at->incomplete);
        oracle_print(" ", at->wrong_exact);
        oracle_print(" ", at->guessed);
        oracle_write("\n");
    }
}

void oracle_run(unspool_word stack_start, unspool_word stack_end)
{
    stack.range.start = stack_start;
    stack.range.end = stack_end;
    oracle_load_tables(eh_frame.images, underived.images);
#ifdef ORACLE_RAM_CODE /* Generated tables know where it is. For .eh_frame it must be declared. */
    oracle_load_tables(&eh_frame.images[eh_frame.image_count++], underived.images);
    eh_frame.images[1].code.start = UNSPOOL_ADDRESS(ram_code_start);
    eh_frame.images[1].code.end = UNSPOOL_ADDRESS(ram_code_end);
#endif
    for (const workload *const *job = workloads; *job; job++) {
        unspool_word before = samples;

        eh_frame.images->red_zone = compact.images->red_zone = underived.images->red_zone =
            oracle_red_zone(*job);
        if ((*job)->prepare)
            (*job)->prepare();
        step_through(*job);
        oracle_print("workload ", samples - before);
        oracle_write(" ");
        oracle_write((*job)->name);
        oracle_write("\n");
    }
    oracle_print_visits();
    print_sites(&eh_frame);
    print_sites(&compact);
    oracle_print("total ", samples);
    oracle_print(" ", table_mismatches);
    oracle_write("\n");
}
