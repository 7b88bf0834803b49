/* A small stack at the top of RAM, and an SP that gets far below it before the CPU can no longer
 * push. SCENARIO names how. With OUTLINES the fault is saved, and SMALLEST picks that writer. */
#include "demo.h"

enum scenario {
    on_msp,
    on_psp, /* which may be on any task's stack by then */
    wild_msp,
    undeclared_msp, /* whose frame a user's own handler has no way to vouch for */
};

static const enum scenario scenario = SCENARIO;
static volatile bool goes_on = true;

void uart_isr(void)
{
}

NOINLINE int descend(void) /* NOLINT(misc-no-recursion) */
{
    volatile char room[40];

    room[0] = 1;
    return (goes_on ? descend() : 0) + room[0];
}

NOINLINE void task(void)
{
    /* There the MPU, the limit register or the start of RAM stops the next push. */
    if (scenario == wild_msp)
        __asm__ volatile("mov sp, %0; push {r0}"
                         :
                         : "r"(UNSPOOL_ADDRESS(irq_stack) - (__ARM_ARCH == 6 ? 512 : 0)));
    board_exit(descend());
}

#ifdef OUTLINES
static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
#else
static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
#endif
static const unspool_stack stack = {
    .name = "main",
    .range = {UNSPOOL_ADDRESS(main_stack_end) - 1024, UNSPOOL_ADDRESS(main_stack_end)},
};
#ifndef SMALLEST
static const unspool_region root = UNSPOOL_ROOT(task);
#endif
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
#ifndef SMALLEST
    .regions = &root,
    .region_count = 1,
#endif
    .port = {.write = board_write},
#ifndef OUTLINES
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#endif
};

#ifdef OUTLINES
/* The smaller writer scans the stack above any SP. That fills this store, which must not hide why
 * the trace ends. */
#ifdef SMALLEST
#define STORE_SIZE (SCENARIO == on_psp ? 136 : 512)
#else
#define STORE_SIZE 512
#endif

static const unspool_store store = {
    .medium = unspool_retained_ram, .size = STORE_SIZE, .ram = retained_ram};

/* In place of the boards' self-check, which would link the report. */
#include "no_self_check.h"

static void finish(void)
{
    board_exit(unspool_record_print_lines(&store, &config) != UNSPOOL_ERR_OK);
}

UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#else
const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};
#endif

#ifndef OUTLINES
/* The listed stack is full, as a recursion that has since returned may leave it. */
static NOINLINE void report_from_own_handler(void)
{
    static const unspool_word frame[8] = {[6] = UNSPOOL_ADDRESS(task), [7] = 1u << 24};
    unspool_word *msp = (unspool_word *)(stack.range.start - 2048);
    unspool_regs regs;

    BOARD_REGISTER(stack.range.start) = (unspool_word)__builtin_return_address(0);
    for (size_t i = 0; i < UNSPOOL_COUNT(frame); i++)
        msp[i] = frame[i];
    unspool_regs_from_exception(&regs, 0xfffffff9, (unspool_word)msp, 0);
    unspool_print_backtrace(&config, &regs);
    board_finish();
}
#endif

int main(void)
{
    /* The self-check's calls may have left return addresses low in the stack. */
    for (unspool_word at = stack.range.start; at < stack.range.end - 256; at += 4)
        BOARD_REGISTER(at) = 0;
#ifndef OUTLINES
    if (scenario == undeclared_msp)
        report_from_own_handler();
#endif
    __asm__ volatile("msr control, %0; isb; mov sp, %1; blx %2" ::"r"(scenario == on_psp ? 2 : 0),
                     "r"(main_stack_end), "r"(task)
                     : "memory");
    return 1;
}
