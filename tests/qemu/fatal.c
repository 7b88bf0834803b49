/* Fatal events in hard circumstances. QEMU's loader chooses the scenario. At its end the image
 * prints what the store holds. With ONLY_SAVES or ONLY_PRINTS, faults go to no dumper. With
 * OUTLINES there is none at all, and SMALLEST is the configuration of Cortex-M's smaller writer. */
#include "demo.h"

enum scenario {
    TRIGGER_RETURNS,
    ASSERT_FAILS,
    HOOK_FAULTS_ONCE,
    HOOK_ALWAYS_FAULTS,
    HOOK_ASSERTS,
    HOOK_HANGS_UNTIL_INTERRUPT,
    ASSERT_THEN_HOOK_FAULTS,
    FLUSH_FAULTS_ONCE,
    UNDECLARED_STACK,
    EARLY_FAULT_AFTER_FINISH,
    EARLY_FAULT_AFTER_RESET_HOOK,
    EARLY_FAULT_AFTER_WATCHDOG,
    RANDOM_STATE,
    WIPED_CONFIG,
    UNPRIVILEGED_ASSERT,
    KEY_IN_REGISTERS,
    FAULT_IN_INTERRUPT,
    RESET_HOOK_FAULTS,
    ASSERT_IN_NMI,
    FRAME_CANNOT_BE_PUSHED,
};

/* These are in the retained RAM, after the store. cpu_number.h reads the word after them. */
#define SCENARIO (*(volatile uint32_t *)(retained_ram + 1024))
#define ARGUMENT (*(volatile uint32_t *)(retained_ram + 1028))

#define BAD_WORD (*(volatile uint32_t *)BOARD_BAD_ADDRESS)

/* The ready entry's own, which are private. */
struct unspool_reserves_ {
    char *first;
    size_t size;
};
void unspool_fault_call(void *stack_end, void *argument, void (*function)(void));

#define STATE_ABOVE 32 /* at least, of the entry's own state above that size */

/* unprivileged.S */
void call_unprivileged(void (*function)(void));

static unsigned hook_calls, flushes, interrupts, boots;
static volatile unsigned length = 5;
static bool find_stack(void *context, unspool_word address, unspool_stack *stack);

#ifdef OUTLINES
static const unspool_image image = {UNSPOOL_THIS_IMAGE_OUTLINED};
#define ASSERT(condition) UNSPOOL_OUTLINE_ASSERT(condition)
#define TRIGGER(kind, message)                                                                     \
    __extension__({                                                                                \
        ASSERT(length > 5);                                                                        \
        UNSPOOL_ERR_OK;                                                                            \
    })
#else
static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
#define ASSERT(condition) UNSPOOL_ASSERT(&dumper, condition)
#define TRIGGER(kind, message) unspool_trigger_here(&dumper, kind, message)
#endif

static const unspool_region roots[] = {UNSPOOL_ROOT(main), UNSPOOL_ROOT(call_unprivileged)};
static const unspool_stack irq = {.name = "irq", .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)};

/* Only the hook knows the main stack. This is not const, so that a wild write can reach it. */
static unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &irq,
    .stack_count = 1,
    .regions = roots,
    .region_count = UNSPOOL_COUNT(roots),
    .port = {.write = board_write, .find_stack = find_stack},
};
#ifdef SMALLEST
static const unspool_stack both[] = {{.range = UNSPOOL_RANGE(irq_stack, irq_stack_end)},
                                     {.range = UNSPOOL_RANGE(main_stack, main_stack_end)}};
static const unspool_config smallest = {
    .images = &image, .image_count = 1, .stacks = both, .stack_count = 2};
#endif
static const unspool_config for_printing = {
    .images = &image, .image_count = 1, .port = {.write = board_write}};

static void flush(void *context, const void *start, size_t size)
{
    (void)context, (void)start, (void)size;
    if (SCENARIO == FLUSH_FAULTS_ONCE && ++flushes == ARGUMENT)
        length = BAD_WORD;
}

static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 1024, .ram = retained_ram, .flush = flush};

NOINLINE void guilty(void)
{
    length = BAD_WORD;
}

NOINLINE void early_start_up(void)
{
    board_print("second boot\n");
    guilty();
    length = 0;
}

/* As a reset does: leaves the memory as it is, and starts again on another stack. */
static void reboot_without_zeroing(void)
{
    if (boots++ > 0)
        return;
    unspool_record_clear(&store);
    unspool_fault_call(main_stack_end, NULL, early_start_up);
}

static void finish(void)
{
    if (SCENARIO == EARLY_FAULT_AFTER_FINISH)
        reboot_without_zeroing();
    board_print("\nsaved:\n");
    unspool_record_print(&store, &for_printing);
    unspool_record_print_lines(&store, &for_printing);
    board_exit(0);
}

#ifndef OUTLINES
static void reset(void *context)
{
    (void)context;
    if (SCENARIO == EARLY_FAULT_AFTER_RESET_HOOK)
        reboot_without_zeroing();
    if (SCENARIO == RESET_HOOK_FAULTS) {
        board_print("reset\n");
        length = BAD_WORD;
    }
}

static void find_origin(void *context, unspool_origin *origin)
{
    (void)context;
    origin->kind = UNSPOOL_ORIGIN_TASK;
    origin->id = 3;
}

UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store,
                        .platform = {.find_origin = find_origin, .reset = reset});
#endif

#if defined(SMALLEST)
UNSPOOL_OUTLINE_ON_FAULT(.config = &smallest, .store = &store, .finish = finish);
#elif defined(OUTLINES)
UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#elif defined(ONLY_SAVES)
UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#elif defined(ONLY_PRINTS)
const unspool_fault_setup unspool_fault = {.config = &config, .finish = finish};
#else
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = finish, UNSPOOL_FAULT_DUMPER(&dumper)};
#endif

static bool is_on_board_stack(void)
{
    uintptr_t sp = (uintptr_t)__builtin_frame_address(0);

    return sp >= (uintptr_t)irq_stack && sp < (uintptr_t)main_stack_end;
}

static void misbehave(void)
{
    static const char *const names[] = {"stack 0\n", "stack 1\n", "own stack\n"};
    uintptr_t offset = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)unspool_reserves_->first;
    size_t size = unspool_reserves_->size;
    unsigned stack = offset < size ? 0 : offset < 3 * size ? 1 : 2;

    if (hook_calls++ == 0)
        board_print(names[is_on_board_stack() ? 2 : stack]);
    switch (SCENARIO) {
    case TRIGGER_RETURNS:
#ifdef __arm__
        BOARD_REGISTER(0xe000e200) = hook_calls == 1; /* the board's own way would mask it */
#else
        if (hook_calls == 1)
            board_raise_irq();
#endif
        if (interrupts > 0)
            board_print("interrupted\n");
        break;
    case HOOK_FAULTS_ONCE:
    case ASSERT_THEN_HOOK_FAULTS:
    case ASSERT_IN_NMI:
        if (hook_calls == ARGUMENT)
            length = BAD_WORD;
        break;
    case HOOK_ALWAYS_FAULTS:
        length = BAD_WORD;
        break;
    case HOOK_ASSERTS:
        ASSERT(hook_calls < ARGUMENT);
        break;
    case HOOK_HANGS_UNTIL_INTERRUPT:
        if (hook_calls == ARGUMENT)
            board_raise_irq();
        while (hook_calls >= ARGUMENT)
            board_unmask_irqs();
        break;
    case EARLY_FAULT_AFTER_WATCHDOG:
        if (hook_calls == ARGUMENT)
            reboot_without_zeroing();
        break;
    default:
        break;
    }
}

static bool find_stack(void *context, unspool_word address, unspool_stack *stack)
{
    (void)context;
    misbehave();
    stack->name = "main";
    stack->range.start = UNSPOOL_ADDRESS(main_stack);
    stack->range.end = UNSPOOL_ADDRESS(main_stack_end);
    return SCENARIO != UNDECLARED_STACK && address >= stack->range.start &&
           address < stack->range.end;
}

void uart_isr(void)
{
    interrupts++;
    if (SCENARIO == HOOK_HANGS_UNTIL_INTERRUPT)
        TRIGGER(UNSPOOL_EVENT_WATCHDOG, "second");
    if (SCENARIO == FAULT_IN_INTERRUPT)
        guilty();
    length = 0;
}

NOINLINE void check_length(void)
{
    ASSERT(length < 4); /* the test finds this line */
}

NOINLINE void raise_event(void)
{
    if (!TRIGGER(UNSPOOL_EVENT_ASSERT, "goes on"))
        board_print("returned\n");
}

#ifdef __arm__
void NMI_Handler(void);
void NMI_Handler(void)
{
    raise_event();
    if (length > 0) /* clang drops the return address of a function that never returns */
        finish();
}
#endif

/* The first four arguments are in registers on every architecture. */
NOINLINE void copy_key(uintptr_t key, uintptr_t small, const char *code, const char *stack)
{
    __asm__ volatile("" ::"r"(key), "r"(small), "r"(code), "r"(stack));
    *(volatile uintptr_t *)BOARD_BAD_ADDRESS = key;
    __asm__ volatile("" ::"r"(key), "r"(small), "r"(code), "r"(stack));
}

static void fill(volatile void *start, size_t size, uint32_t seed, uint32_t step)
{
    for (size_t i = 0; i < size; i++, seed = seed * (step ? 1664525u : 1) + step)
        ((volatile uint8_t *)start)[i] = (uint8_t)(seed >> 24);
}

/* In place of the boards' self-check, which would call the hook. */
#include "no_self_check.h"

int main(void)
{
    static void (*const volatile copy)(uintptr_t, uintptr_t, const char *, const char *) = copy_key;

    board_unmask_irqs();
    switch (SCENARIO) {
    case TRIGGER_RETURNS:
        raise_event();
        while (interrupts == 0)
            __asm__ volatile("" ::: "memory");
        finish();
        break;
    case ASSERT_FAILS:
    case ASSERT_THEN_HOOK_FAULTS:
        check_length();
        break;
    case UNPRIVILEGED_ASSERT:
        call_unprivileged(check_length);
        break;
    case RANDOM_STATE:
#ifndef OUTLINES
        fill(&dumper_state, sizeof dumper_state, ARGUMENT, 1013904223);
#endif
        fill(unspool_reserves_->first, unspool_reserves_->size + STATE_ABOVE, ~ARGUMENT,
             1013904223);
        guilty();
        break;
    case WIPED_CONFIG:
        fill(&config, sizeof config, ARGUMENT << 24, 0);
        guilty();
        break;
    case KEY_IN_REGISTERS:
        copy((uintptr_t)0x2b7e15166b7e1516, 0xbeef, unspool_code_start + 6, main_stack + 20);
        break;
    case FAULT_IN_INTERRUPT:
        board_raise_irq();
        board_unmask_irqs();
        while (interrupts == 0)
            __asm__ volatile("" ::: "memory");
        break;
#ifdef __arm__
    case ASSERT_IN_NMI:
        BOARD_REGISTER(0xe000ed04) = 1u << 31;
        __asm__ volatile("dsb; isb");
        break;
    case FRAME_CANNOT_BE_PUSHED:
        __asm__ volatile("mov sp, %0; push {r0}" ::"r"((uintptr_t)BOARD_BAD_ADDRESS));
        break;
#endif
    default:
        guilty();
    }
    return 1;
}
