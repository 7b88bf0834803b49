/* With the code's pages guarded, a fatal trigger and then a call to what is no branch target. */
#include "board_config.h"

#define GUARDED (1ul << 50)
#define PAGE 0x1000u

static unspool_dumper_state state;
static unspool_agent agents[1];
static const unspool_dumper dumper = {
    .state = &state, .config = &config, .slots = agents, .slot_count = UNSPOOL_COUNT(agents)};

const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = board_finish, UNSPOOL_FAULT_DUMPER(&dumper)};

static uint64_t *table_at(uint64_t descriptor)
{
    return (uint64_t *)(descriptor & 0xfffffffff000);
}

static void guard_code(void)
{
    uint64_t top;

    __asm__ volatile("mrs %0, ttbr0_el1" : "=r"(top));
    for (uint64_t page = image.code.start / PAGE; page * PAGE < image.code.end; page++)
        table_at(table_at(table_at(top)[page >> 18])[page >> 9 & 511])[page & 511] |= GUARDED;
    __asm__ volatile("dsb sy; tlbi vmalle1; dsb sy; isb" ::: "memory");
}

NOINLINE __attribute__((target("branch-protection=none"))) void no_target(void)
{
    __asm__ volatile("nop");
}

int main(void)
{
    void (*volatile function)(void) = no_target;
    unspool_regs regs;

    if (unspool_agents_set(&dumper, "text", NULL))
        return 1;
    guard_code();
    unspool_regs_capture(&regs);
    unspool_trigger(&dumper, UNSPOOL_EVENT_WATCHDOG, "guarded", &regs);
    function();
    return 1;
}
