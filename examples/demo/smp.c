/* Four CPUs are each in a call chain of their own when one of them faults. The dump has all four
 * traces, and the kernel's vectors need no declaring. */
#include "smp.h"

#define NOINLINE __attribute__((noinline))

static const unspool_image image = {BOARD_IMAGE, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stacks[] = {
    {.name = "main", .range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.name = "storage", .range = UNSPOOL_RANGE_OF(board_stacks[0].bytes)},
    {.name = "network", .range = UNSPOOL_RANGE_OF(board_stacks[1].bytes)},
    {.name = "idle", .range = UNSPOOL_RANGE_OF(board_stacks[2].bytes)},
};
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .port = {.write = board_write},
};

static uint32_t dump_lock;

static bool try_lock(void *context)
{
    (void)context;
    return !__atomic_exchange_n(&dump_lock, 1, __ATOMIC_ACQUIRE);
}

static void unlock(void *context)
{
    (void)context;
    __atomic_store_n(&dump_lock, 0, __ATOMIC_RELEASE);
}

static void power_off(void *context)
{
    (void)context;
    board_exit(0);
}

static unspool_cpu_state cpu_states[BOARD_CPUS];
static const unspool_cpus cpus = {UNSPOOL_CPUS(cpu_states)};
static const unspool_agent agent = {.action = unspool_text_action,
                                    .requests = UNSPOOL_REQUEST_CPUS};
static unspool_dumper_state state;
const unspool_dumper dumper = {
    .state = &state,
    .defaults = &agent,
    .default_count = 1,
    .config = &config,
    .platform = {.cpu = board_cpu,
                 .try_lock = try_lock,
                 .unlock = unlock,
                 .stop_other_cpus = board_interrupt_others,
                 .cpus = &cpus,
                 .reset = power_off},
};
const unspool_fault_setup unspool_fault = {.config = &config, UNSPOOL_FAULT_DUMPER(&dumper)};

void on_ipi(void)
{
    unspool_regs regs;

    unspool_regs_from_handler(&regs, &config);
    unspool_hand_over(&dumper, &regs);
}

void on_syscall(uintptr_t argument)
{
    (void)argument;
}

/* What follows is the kernel that crashes. */

static volatile bool is_busy[BOARD_CPUS], is_journal_locked = true, has_work;
static volatile uint32_t *volatile descriptor = (uint32_t *)BOARD_BAD_ADDRESS;
static volatile uint32_t count;

NOINLINE void spin_lock(uint32_t cpu)
{
    while (is_journal_locked)
        is_busy[cpu] = true;
}

NOINLINE void commit_journal(uint32_t cpu)
{
    spin_lock(cpu);
    count++;
}

NOINLINE void write_block(uint32_t cpu)
{
    commit_journal(cpu);
    count++;
}

NOINLINE void sync_disks(uint32_t cpu)
{
    spin_lock(cpu);
    count += 2;
}

NOINLINE void idle(uint32_t cpu)
{
    while (!has_work)
        is_busy[cpu] = true;
}

NOINLINE uint32_t read_descriptor(void)
{
    return *descriptor;
}

NOINLINE void receive_packet(void)
{
    while (!is_busy[0] || !is_busy[1] || !is_busy[3])
        ;
    count += read_descriptor();
}

NOINLINE void cpu_main(uint32_t cpu)
{
    if (cpu == 1)
        write_block(cpu);
    else if (cpu == 2)
        receive_packet();
    else
        idle(cpu);
    count++;
}

int main(void)
{
    board_start_cpus();
    sync_disks(0);
    return 1;
}
