/* Has the same fatal event at every boot, and disturbs each dump one step later than the last. At
 * the next boot it prints what the store holds, unless that is what the run before left.
 *
 * With IN_FLASH the record has tasks and goes to flash. With ONLY_SAVES there is no dumper for
 * faults. With OUTLINES there is none at all, and SMALLEST takes Cortex-M's smaller writer. */
#include "sweep.h"

enum event {
    FAULT,
    TRIGGER,
    ASSERT
};

enum disturbance {
    SECOND_EVENT,
    RESET,
    SHORT_STACK /* a step is then 8 more bytes of it */
};

#define STORE_SIZE 1024
#define RUNWAY 16       /* instructions before the timer first runs out */
#define FIRST_STEPS 300 /* in which the event is taken. No stride skips them */
#define MOST_STACK 1024
#define PAINT 0x7e7e7e7eu

/* QEMU's loader fills in the first three at each reset. */
static volatile struct sweep {
    uint32_t event, disturbance, stride;
    uint32_t has_run, step, ticks, picoseconds, last_outcome;
    uint32_t is_past_trace, has_fired, has_ended, has_spilled, free_stack;
} *const sweep = (volatile struct sweep *)(retained_ram + STORE_SIZE);

bool sweep_needs_guards(void)
{
    return sweep->disturbance == SHORT_STACK;
}

static void print(const char *text)
{
    while (*text)
        sweep_putc(*text++);
}

static void print_value(const char *name, uint32_t value)
{
    print(name);
    sweep_putc('=');
    for (int shift = 28; shift >= 0; shift -= 4)
        sweep_putc("0123456789abcdef"[value >> shift & 15]);
    sweep_putc('\n');
}

static void write_out(void *context, const char *text, size_t length)
{
    (void)context;
    while (length-- > 0)
        sweep_putc(*text++);
}

/* The dump's own text goes nowhere. It comes after the record. */
static void write_nothing(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
    sweep->is_past_trace = true;
}

#define board_write write_nothing
#include "board_config.h"

#ifdef IN_FLASH
#include "flash.h"

static const unspool_store store = {FLASH_IN_RETAINED_RAM,
                                    .size = sizeof(void *) == 8 ? STORE_SIZE / 2 : STORE_SIZE / 4};

static bool next_task(void *context, unspool_word *position, unspool_task *task)
{
    (void)context;
    sweep->is_past_trace = true;
    task->id = ++*position;
    task->name = "idle";
    return *position <= 2;
}

static unspool_dumper_state state;
static const unspool_agent agent = {.action = unspool_record_action,
                                    .requests = UNSPOOL_REQUEST_TASKS};
static const unspool_dumper dumper = {.state = &state,
                                      .defaults = &agent,
                                      .default_count = 1,
                                      .config = &config,
                                      .store = &store,
                                      .platform = {.next_task = next_task}};
#else
static const unspool_store store = {
    .medium = unspool_retained_ram, .size = STORE_SIZE / 2, .ram = retained_ram};

#ifndef OUTLINES
UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store);
#endif
#endif

#ifdef OUTLINES
#define ASSERT(condition) UNSPOOL_OUTLINE_ASSERT(condition)
#define TRIGGER(kind, message) UNSPOOL_OUTLINE_ASSERT(length < 4)
#else
#define ASSERT(condition) UNSPOOL_ASSERT(&dumper, condition)
#define TRIGGER(kind, message) unspool_trigger_here(&dumper, kind, message)
#endif

/* Only a board with no guard lets an overflow through to here. */
static bool has_spilled(void)
{
#ifdef BOARD_CANARY
    for (uintptr_t at = (uintptr_t)spare_stack_end; at < (uintptr_t)main_stack; at += 4)
        if (BOARD_REGISTER(at) != PAINT)
            return true;
#endif
    return false;
}

static void finish(void)
{
    if (sweep->disturbance == SHORT_STACK) {
        sweep->has_ended = 8 * sweep->step >= MOST_STACK;
        sweep->has_spilled = has_spilled();
    } else {
        sweep->has_ended = !timer_stop() && !sweep->has_fired;
    }
    board_reset();
}

#if defined(SMALLEST)
static const unspool_config smallest = {
    .images = &image, .image_count = 1, .stacks = stacks, .stack_count = UNSPOOL_COUNT(stacks)};

UNSPOOL_OUTLINE_ON_FAULT(.config = &smallest, .store = &store, .finish = finish);
#elif defined(OUTLINES)
UNSPOOL_OUTLINE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#elif defined(ONLY_SAVES)
UNSPOOL_SAVE_ON_FAULT(.config = &config, .store = &store, .finish = finish);
#else
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = finish, UNSPOOL_FAULT_DUMPER(&dumper)};
#endif

extern const char runway[], runway_end[];
static volatile unsigned length = 5;

NOINLINE void on_timer(uintptr_t pc)
{
    bool is_early = pc < (uintptr_t)runway_end && pc >= (uintptr_t)runway;

    timer_stop();
    sweep->has_fired = true;
    if (is_early)
        print_value("runway", (uint32_t)(pc - (uintptr_t)runway));
    if (is_early || sweep->disturbance == RESET)
        finish();
    TRIGGER(UNSPOOL_EVENT_WATCHDOG, "second");
    finish();
}

NOINLINE void guilty_fault(void)
{
    length = *(volatile uint32_t *)BOARD_BAD_ADDRESS;
}

NOINLINE void guilty_trigger(void)
{
    TRIGGER(UNSPOOL_EVENT_ASSERT, "length < 4");
    finish();
}

NOINLINE void guilty_assert(void)
{
    ASSERT(length < 4);
}

static void (*const volatile events[])(void) = {guilty_fault, guilty_trigger, guilty_assert};

NOINLINE void with_timer(void (*event)(void))
{
    board_unmask_irqs();
    timer_start(sweep->ticks);
    __asm__ volatile(".global runway, runway_end\nrunway: .rept 32\nnop\n.endr\nrunway_end:");
    event();
    length = 0;
}

NOINLINE void with_short_stack(void (*event)(void))
{
    uintptr_t here = (uintptr_t)__builtin_alloca(0);
    volatile char *taken = __builtin_alloca(here - (uintptr_t)main_stack - 8 * sweep->step - 16);
    uintptr_t sp;

#ifdef BOARD_CANARY
    for (uintptr_t at = (uintptr_t)spare_stack_end; at < (uintptr_t)main_stack; at += 4)
        BOARD_REGISTER(at) = PAINT;
#endif
#ifdef __riscv
    __asm__ volatile("mv %0, sp" : "=r"(sp) : "r"(taken));
#else
    __asm__ volatile("mov %0, sp" : "=r"(sp) : "r"(taken));
#endif
    sweep->last_outcome = 0; /* so that each run is printed */
    sweep->free_stack = (uint32_t)(sp - (uintptr_t)main_stack);
    event();
    length = 0;
}

static void report_last_run(void)
{
    static const unspool_config console = {.port = {.write = write_out}};
    unspool_record_info info;
    uint32_t outcome = (uint32_t)unspool_record_find(&store, &info);

    if (!outcome) /* a record ends in its CRC */
        unspool_record_read(&store, info.size - sizeof outcome, &outcome, sizeof outcome);
    outcome += sweep->is_past_trace;
    if (outcome == sweep->last_outcome)
        return;
    sweep->last_outcome = outcome;
    print_value("step", sweep->step);
    print_value("is_past_trace", sweep->is_past_trace);
    print_value("free_stack", sweep->free_stack);
    print_value("has_spilled", sweep->has_spilled);
    unspool_record_print_lines(&store, &console);
}

/* In place of the boards' self-check, which would take most of each boot. */
#include "no_self_check.h"

/* A Cortex-M0 cannot divide. */
static void delay_timer(uint32_t picoseconds)
{
    uint32_t left = sweep->picoseconds + picoseconds, ticks = sweep->ticks;

    for (; left >= tick_picoseconds; left -= tick_picoseconds)
        ticks++;
    sweep->ticks = ticks;
    sweep->picoseconds = left;
}

int main(void)
{
    uint32_t stride = sweep->step < FIRST_STEPS ? 1 : sweep->stride;

    if (sweep->has_run) {
        report_last_run();
        if (sweep->has_ended) {
            print_value("last_step", sweep->step);
            return 0;
        }
        sweep->step += stride;
        delay_timer(stride * INSTRUCTION_PICOSECONDS);
    } else {
        delay_timer(RUNWAY * INSTRUCTION_PICOSECONDS + INSTRUCTION_PICOSECONDS / 2);
    }
    sweep->has_run = true;
    sweep->is_past_trace = sweep->has_fired = false;
    unspool_record_clear(&store);
    if (sweep->disturbance == SHORT_STACK)
        with_short_stack(events[sweep->event]);
    else
        with_timer(events[sweep->event]);
    return 1;
}
