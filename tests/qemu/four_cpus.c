/* Four CPUs crash at once, at every boot, for as many rounds as QEMU's loader says. With a dumper,
 * two of them fault and two fail an assert. Whichever writes first holds back until all have come,
 * since no reset can wait for a crash that is yet to happen. */
#include "demo.h"

#define CPUS 4
#define ROUNDS_WANTED (*(volatile uint32_t *)retained_ram)
#define ROUNDS_DONE (*(volatile uint32_t *)(retained_ram + 4))

extern char bss_start[], bss_end[];
uint32_t this_cpu(void *context);
void start_cpu(uint32_t cpu);
void first_cpu(void);
void other_cpu(void);

static volatile bool is_ready[CPUS], has_come[CPUS];

static void wait_for_all(const volatile bool *flags)
{
    for (unsigned cpu = 0; cpu < CPUS; cpu++)
        while (!flags[cpu])
            ;
}

static void write_once_all_have_come(void *context, const char *text, size_t length)
{
#ifdef RESPONSE_dumps
    wait_for_all(has_come);
#else
    /* No hook shows that a CPU is in the entry. Under -icount, this gives each some turns. */
    for (volatile uint32_t spin = 0; !has_come[0]; spin++)
        has_come[0] = spin == 3000000;
#endif
    board_write(context, text, length);
}

static void end_round(void)
{
    static uint32_t is_ending;

    /* Once all have dumped, any of the CPUs may come here. */
    while (__atomic_exchange_n(&is_ending, 1, __ATOMIC_ACQUIRE))
        ;
    board_print("reset\n");
    if (++ROUNDS_DONE == ROUNDS_WANTED)
        board_exit(0);
    board_reset();
}

#define REGIONS UNSPOOL_ROOT(other_cpu),
#define PORT .write = write_once_all_have_come
#define FINISH end_round
#ifdef RESPONSE_dumps
#define unspool_fault unused_fault_setup
#endif
#include "config.h"
#undef unspool_fault

#ifdef RESPONSE_dumps
static uint32_t lock;

static bool try_lock(void *context)
{
    has_come[this_cpu(context)] = true;
    return !__atomic_exchange_n(&lock, 1, __ATOMIC_ACQUIRE);
}

static void unlock(void *context)
{
    (void)context;
    __atomic_store_n(&lock, 0, __ATOMIC_RELEASE);
}

static unspool_dumper_state state;
static const unspool_agent agent = {.action = unspool_text_action};
static const unspool_dumper dumper = {
    .state = &state,
    .defaults = &agent,
    .default_count = 1,
    .config = &config,
    .platform = {.cpu = this_cpu, .try_lock = try_lock, .unlock = unlock}};
const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = end_round, UNSPOOL_FAULT_DUMPER(&dumper)};
#endif

NOINLINE void crash_together(uint32_t cpu)
{
    is_ready[cpu] = true;
    wait_for_all(is_ready);
#ifdef RESPONSE_dumps
    UNSPOOL_ASSERT(&dumper, cpu % 2 == 0);
#endif
    is_ready[cpu] = *rx_buffer;
}

NOINLINE void other_cpu(void)
{
    unspool_fault_install();
    crash_together(this_cpu(NULL));
    board_exit(1);
}

NOINLINE int main(void)
{
    for (uint32_t cpu = 1; cpu < CPUS; cpu++)
        start_cpu(cpu);
    crash_together(0);
    return is_ready[0];
}

void first_cpu(void)
{
    for (volatile char *byte = bss_start; byte < bss_end; byte++)
        *byte = 0;
    unspool_fault_install();
    board_exit(main());
}
