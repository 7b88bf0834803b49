/* Takes the place of judge.c: saves outlines at some of the instructions, with junk on the stack.
 */
#include "outline.h"
#ifndef __arm__
#include "trap_layout.h"
#endif

#ifndef ORACLE_RED_ZONE
#define ORACLE_RED_ZONE 0
#endif
#define PAINTED_BEFOREHAND 0x8000u
#define HANDLER_SHARE 4 /* one sample in so many is also saved from inside the step's handler */

enum {
    AT_FAULT,
    IN_HANDLER
};

extern const char ram_code_start[], ram_code_end[];
extern const char step_stub[], step_stub_end[];

static const unspool_image images[] = {
    {UNSPOOL_THIS_IMAGE_OUTLINED, .red_zone = ORACLE_RED_ZONE},
#ifdef ORACLE_RAM_CODE
    {.code = UNSPOOL_RANGE(ram_code_start, ram_code_end)},
#endif
};

static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
    {.name = "spare", .range = UNSPOOL_RANGE(spare_stack, spare_stack_end)},
};

/* The small writer allows no region, so a Cortex-M's trace goes on to the reset handler. */
#ifndef __arm__
static const unspool_trap_layout layout = {BOARD_TRAP_LAYOUT};
static const unspool_region regions[] = {
    UNSPOOL_TRAP_STUB(step_stub, step_stub_end, &layout),
    UNSPOOL_ROOT(step_through),
};
#endif

static const unspool_config config = {
    .images = images,
    .image_count = UNSPOOL_COUNT(images),
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
#ifndef __arm__
    .regions = regions,
    .region_count = UNSPOOL_COUNT(regions),
#endif
};

static uint64_t retained[16384 / sizeof(uint64_t)];
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = sizeof retained, .ram = retained};

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = board_finish);

static const workload *current_job;
static uint32_t instructions, samples;
static unspool_word callers[MAX_DEPTH + 1];

/* Each trap overwrites what lies below SP, so junk that was painted only beforehand would not last.
 * A quarter of the frames keep what the traps left, which is stale trap frames. */
static void paint_new_slots(const unspool_regs *regs)
{
    static unspool_word last_pc, last_sp;
    unspool_word sp = regs->value[UNSPOOL_REG_SP];

    if (sp < last_sp && scramble(~instructions) % 4 != 0) {
        unspool_word start = sp + bytes_pushed(last_pc, last_sp - sp);
        unspool_word end = last_sp - oracle_red_zone(current_job);

        if (start < end)
            paint_frame(start, end);
    }
    last_pc = regs->value[UNSPOOL_REG_PC];
    last_sp = sp;
}

/* As an assert in the handler would, so that the trace must cross a trap frame. */
static __attribute__((noinline)) void save_in_handler(size_t count)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    save_outlines(unspool_fault.saver_, &regs, IN_HANDLER, callers, count);
}

void judge_sample(const unspool_regs *regs)
{
    size_t count = true_depth() + 1;

    paint_new_slots(regs);
    if (scramble(++instructions) % oracle_setting() != 0)
        return;
    for (size_t i = 0; i < count; i++)
        callers[i] = true_frame(i)->pc;
#ifdef __arm__
    regs = &oracle_entry_regs;
#endif
    save_outlines(unspool_fault.saver_, regs, AT_FAULT, callers, count);
    if (samples++ % HANDLER_SHARE == 0)
        save_in_handler(count);
}

void judge_call(const unspool_regs *regs)
{
    (void)regs;
    remember_return_address(true_frame(1)->pc);
}

void oracle_run(unspool_word stack_start, unspool_word stack_end)
{
    static workload stepped;

    (void)stack_start;
    for (const workload *const *job = workloads; *job; job++) {
        uint32_t before = samples;

        current_job = *job;
        if (current_job->prepare)
            current_job->prepare();
        paint_junk(stack_end - PAINTED_BEFOREHAND, stack_end - 512); /* short of our own frames */
        /* The red zone is the whole image's, so no trap may overwrite it in any workload. */
        stepped.run = current_job->run;
        stepped.uses_red_zone = ORACLE_RED_ZONE > 0;
        step_through(&stepped);
        oracle_print("workload ", samples - before);
        oracle_write(" ");
        oracle_write(current_job->name);
        oracle_write("\n");
    }
    oracle_print("total ", samples);
    oracle_print(" ", instructions);
    oracle_write("\n");
}
