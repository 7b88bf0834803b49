/* A timeline, in the scenario that test_timeline.py has put in the last word of retained RAM. */
#include "../footprint/show.h"
#include "demo.h"

enum scenario {
    EVERY_KIND,
    CLOCK_16,
    CLOCK_24,
    CLOCK_32,
    RESET,
    RACES,
    UNPRIVILEGED_RACES,
    NMI,
    SHARES,
};

#define SCENARIO (*(volatile uint32_t *)(retained_ram + BOARD_RETAINED_SIZE - 4))
#define HAS_BOOTED (*(volatile uint32_t *)(retained_ram + BOARD_RETAINED_SIZE - 8))
#define RACE_TICKS 900
#define SAMPLES 16000 /* so that two points are five standard errors */

typedef UNSPOOL_TIMELINE_MEMORY(2, 256, 2) small_memory;
static small_memory small;
static UNSPOOL_TIMELINE_MEMORY(1, 256 * sizeof(void *), 1) large;

static volatile uint32_t now, this_cpu, clock_mask = UINT32_MAX, sink;
__attribute__((unused)) static volatile bool wants_nmi;

static uint32_t read_now(void)
{
#ifdef __arm__
    if (wants_nmi) {
        wants_nmi = false;
        BOARD_REGISTER(0xe000ed04) = 1u << 31;
        __asm__ volatile("dsb; isb");
    }
#endif
    return now & clock_mask;
}

static uint32_t read_cpu(void)
{
    return this_cpu;
}

#define SMALL(memory, ...)                                                                         \
    {UNSPOOL_TIMELINE(memory), .clock = read_now, .hertz = 1000000, __VA_ARGS__}
static const unspool_timeline timeline = SMALL(small, .cpu = read_cpu);
static const unspool_timeline narrow[] = {
    SMALL(small, .clock_bits = 16), SMALL(small, .clock_bits = 24), SMALL(small, .clock_bits = 32)};
static const unspool_timeline retained = SMALL(*(small_memory *)retained_ram, .cpu = read_cpu);
static const unspool_timeline profile = SMALL(large, .clock_bits = 32);

static const unspool_image image = {BOARD_IMAGE};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

/* A slow console must not move the times. */
static void take_long(void *context)
{
    (void)context;
    now += 100;
}

static const unspool_agent agents[] = {
    {.action = unspool_text_action, .requests = UNSPOOL_REQUEST_TIMELINE},
    {.action = unspool_record_action, .requests = UNSPOOL_REQUEST_TIMELINE},
};
static unspool_dumper_state state;
static const unspool_dumper dumper = {
    .state = &state,
    .defaults = agents,
    .default_count = UNSPOOL_COUNT(agents),
    .config = &config,
    .platform = {.feed_watchdog = take_long, .timeline = &timeline},
};
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = board_finish, UNSPOOL_FAULT_DUMPER(&dumper)};

char variable[] = "in RAM";

#define AT(time, call) (now = (time), unspool_timeline_##call)

static void add_every_kind(const unspool_timeline *to)
{

    unspool_timeline_name(to, 8, "replaced");
    unspool_timeline_name(to, 9, "a name of over 19 characters");
    unspool_timeline_name(to, 7, "finds no room");
    unspool_timeline_name(to, 8, "second");
    AT(1000, switch (to, 8, UNSPOOL_TASK_UNKNOWN));
    AT(2000, begin(to, "span"));
    AT(3000, enter_irq(to, 44));
    AT(4000, wake(to, 9));
    AT(5000, leave_irq(to, 44));
    AT(6000, end(to, "span"));
    AT(7000, switch (to, 9, UNSPOOL_TASK_SLEEPING));
    AT(8000, switch (to, 7, UNSPOOL_TASK_BLOCKED));
    AT(8200, exit(to, 7));
    AT(8400, exit(to, 8));
    unspool_timeline_name(to, 8, "third");
    AT(8600, wake(to, 8));
    AT(9000, count(to, "level", -5));
    this_cpu = 1;
    now = 2500;
    UNSPOOL_TIMELINE_LOG(to, UNSPOOL_LEVEL_ERROR, "plain 100%%\n");
    now = 3500;
    UNSPOOL_TIMELINE_LOG(to, UNSPOOL_LEVEL_WARNING, "%d and %#lx", -3, UINTPTR_MAX);
    now = 4500;
    UNSPOOL_TIMELINE_LOG(to, UNSPOOL_LEVEL_DEBUG, "%s, not %s", "constant", variable);
    this_cpu = 2;
    AT(9500, wake(to, 1));
    this_cpu = 0;
    now = 10000;
}

static uint32_t random_bits(unsigned count)
{
    static uint32_t seed = 1;

    seed ^= seed << 13, seed ^= seed >> 17, seed ^= seed << 5;
    return seed >> (32 - count);
}

/* Each message has its true time. Some come long after the last, and some after many wraps. */
static void add_times(const unspool_timeline *to)
{
    uint32_t high = 0, bits = to->clock_bits;

    clock_mask = UINT32_MAX >> (32 - bits);
    for (unsigned round = 0; round < 300; round++) {
        uint32_t steps = random_bits(3) == 0 ? random_bits(3) : 1;

        do {
            uint32_t step = random_bits(bits - 2) >> (random_bits(1) ? random_bits(4) : 0);

            now += step;
            high += now < step;
            unspool_timeline_keep_time(to);
        } while (steps-- > 1);
        UNSPOOL_TIMELINE_LOG(to, UNSPOOL_LEVEL_INFO, "%u %u", high, now);
        if ((round % 2 == 1) && unspool_timeline_drain(to, &config) != 0)
            board_exit(1);
    }
}

/* The tick stops `race` at any instruction, and does one of three things there. */
static volatile uint32_t ticks, added, added_by_tick, lost;
static volatile bool wants_drain, is_done;

static void add_from_tick(uint32_t count)
{
    while (count-- > 0) {
        uint32_t n = added_by_tick++;

        UNSPOOL_TIMELINE_LOG(&narrow[2], UNSPOOL_LEVEL_DEBUG, "tick %u %u", n, ~n);
    }
}

static void interrupt_race(void)
{
    static unsigned turn;

    if (is_done) /* unprivileged code cannot end the run */
        board_exit(0);
    if (wants_drain || ticks == RACE_TICKS)
        return;
    ticks++;
    if (++turn == 3) {
        turn = 0;
        lost += unspool_timeline_drain(&narrow[2], &config);
    } else {
        add_from_tick(turn == 1 ? 1 : 11 + random_bits(5));
        wants_drain = true;
    }
}

static void race(void)
{
    board_start_ticks();
#ifdef __arm__
    if (SCENARIO == UNPRIVILEGED_RACES) {
        BOARD_REGISTER(0xe000ed94) = 0; /* the MPU's control */
        __asm__ volatile("msr control, %0; isb" ::"r"(3));
    }
#endif
    while (ticks < RACE_TICKS) {
        uint32_t n = added++;

        now++;
        UNSPOOL_TIMELINE_LOG(&narrow[2], UNSPOOL_LEVEL_INFO, "task %u %u", n, ~n);
        if (wants_drain) {
            lost += unspool_timeline_drain(&narrow[2], &config);
            for (uint32_t delay = random_bits(6); delay > 0; delay--)
                sink++;
            wants_drain = false;
        }
    }
    show("lost", lost + unspool_timeline_drain(&narrow[2], &config));
    show("added", added + added_by_tick);
    for (is_done = true;;)
        ;
}

#ifdef __arm__
void NMI_Handler(void)
{
    unspool_timeline_enter_irq(&timeline, 2);
}

/* The second NMI finds the ring as it is for the few instructions in which the head moves. */
static void add_under_nmi(void)
{
    wants_nmi = true;
    unspool_timeline_wake(&timeline, 1);
    small.cpus_[0].ring_.is_busy = wants_nmi = true;
    read_now();
    small.cpus_[0].ring_.is_busy = false;
    show("lost", unspool_timeline_drain(&timeline, &config));
}
#endif

static inline __attribute__((always_inline)) void spin(uint32_t count)
{
    while (count-- > 0)
        sink++;
}

#define WORKLOAD(name, share)                                                                      \
    NOINLINE void name(uint32_t scale)                                                             \
    {                                                                                              \
        spin((share) * scale);                                                                     \
        sink = (share);                                                                            \
    }
WORKLOAD(compress, 50)
WORKLOAD(encrypt, 30)
WORKLOAD(transmit, 20)

NOINLINE void serve(void)
{
    uint32_t scale = 2 + random_bits(3); /* so that one sample says nothing of the next */

    compress(scale);
    encrypt(scale);
    transmit(scale);
    sink = 0;
}

static void take_samples(void)
{
    unspool_timeline_name(&profile, 1, "server");
    board_start_ticks();
    while (ticks < SAMPLES)
        serve();
    show("lost", lost);
    show("samples", ticks);
}

void *schedule(void *context)
{
    unspool_regs regs;

    if (SCENARIO != SHARES) {
        interrupt_race();
    } else if (ticks < SAMPLES) {
        board_context_regs(&regs, &config, context);
        unspool_timeline_sample(&profile, &config, &regs, 1);
        /* A drain between two rounds of the work would bring those into step with the timer. */
        if (++ticks % 16 == 0)
            lost += unspool_timeline_drain(&profile, &config);
    }
    return context;
}

int main(void)
{
    if (SCENARIO == EVERY_KIND) {
        add_every_kind(&timeline);
        sink = parse_packet(rx_buffer);
    } else if (SCENARIO <= CLOCK_32) {
        add_times(&narrow[SCENARIO - CLOCK_16]);
    } else if (SCENARIO == RESET) {
        unspool_timeline_record_reset(&retained, NULL, &config, HAS_BOOTED ? "watchdog" : "power");
        unspool_timeline_start(&retained, &config);
        add_every_kind(&retained);
        if (HAS_BOOTED++ == 0)
            board_reset();
    } else if (SCENARIO == SHARES) {
        take_samples();
#ifdef __arm__
    } else if (SCENARIO == NMI) {
        add_under_nmi();
#endif
    } else {
        race();
    }
    return 0;
}
