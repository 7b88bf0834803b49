/* The same walk on bare metal, from two depths, and then the self-check. Under `-icount` it shows
 * the instructions of each, and a walk's frames and bytes of stack. The configuration is the
 * README's, with names; WALK_ALONE leaves out the root and the fallbacks. */
#include "../footprint/show.h"

#define MAX_FRAMES 64

int chain(int n);
int shallow_chain(int n);
int at_bottom(int n);

#ifdef __aarch64__
static void start_counter(void)
{
    const uint64_t instructions_retired = 8, on = 1;

    __asm__ volatile("msr pmevtyper0_el0, %0; msr pmcntenset_el0, %1; msr pmcr_el0, %1; isb" ::"r"(
                         instructions_retired),
                     "r"(on));
}

static uint32_t read_counter(void)
{
    uint64_t count;

    __asm__ volatile("mrs %0, pmevcntr0_el0" : "=r"(count)::"memory");
    return (uint32_t)count;
}
#elif defined(__x86_64__)
static void start_counter(void)
{
}

static uint32_t read_counter(void)
{
    return (uint32_t)__builtin_ia32_rdtsc();
}
#else
#define SYST_CSR BOARD_REGISTER(0xe000e010)
#define SYST_RVR BOARD_REGISTER(0xe000e014)
#define SYST_CVR BOARD_REGISTER(0xe000e018)
#define CSR_COUNT_CPU_CLOCK 5u
#define CSR_HAS_WRAPPED (1u << 16)
#define MAX_TICKS 0xffffffu

/* SysTick runs at 25 MHz, so with 8 ns to an instruction it counts down once in five. */
#define INSTRUCTIONS_PER_TICK 5

static void start_counter(void)
{
    SYST_RVR = MAX_TICKS;
    SYST_CSR = CSR_COUNT_CPU_CLOCK;
    while (SYST_CVR == 0)
        ;
    (void)SYST_CSR; /* reading it clears the flag */
}

static uint32_t read_counter(void)
{
    uint32_t ticks = MAX_TICKS - SYST_CVR;

    if (SYST_CSR & CSR_HAS_WRAPPED)
        board_exit(1);
    return ticks * INSTRUCTIONS_PER_TICK;
}
#endif

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
#ifndef WALK_ALONE
static const unspool_region root = UNSPOOL_ROOT(main);
#endif
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .port = {.write = board_write},
#ifndef WALK_ALONE
    .regions = &root,
    .region_count = 1,
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
#endif
};
const unspool_fault_setup unspool_fault = {.config = &config};

void uart_isr(void)
{
}

int at_bottom(int n)
{
    static unspool_frame frames[MAX_FRAMES];
    volatile uint32_t *word = (uint32_t *)(uintptr_t)main_stack;
    unspool_regs regs;
    unspool_result result;
    uint32_t instructions;
    uintptr_t lowest;

    regs.value[UNSPOOL_REG_SP] = 0; /* for the analyser, which cannot see into the assembly */
    unspool_regs_capture(&regs);
    for (size_t i = 0; UNSPOOL_ADDRESS(&word[i]) < regs.value[UNSPOOL_REG_SP]; i++)
        word[i] = PAINT;
    instructions = read_counter();
    unspool_backtrace(&config, &regs, frames, MAX_FRAMES, &result);
    instructions = read_counter() - instructions;
    lowest = lowest_used(main_stack);
    if (result.verdict != UNSPOOL_VERDICT_COMPLETE)
        board_exit(1);

    show("instructions", instructions);
    show("stack", regs.value[UNSPOOL_REG_SP] - lowest);
    show("frames", result.frame_count);
    for (size_t i = 0; i < result.frame_count; i++)
        show("pc", frames[i].pc);
    return n;
}

int main(void)
{
    uint32_t before;

    start_counter();
    chain(1);
    shallow_chain(1);

    before = read_counter();
    if (unspool_check_config(&config) != UNSPOOL_ERR_OK)
        return 1;
    show("self_check", read_counter() - before);
    show("code_bytes", image.code.end - image.code.start);
    return 0;
}
