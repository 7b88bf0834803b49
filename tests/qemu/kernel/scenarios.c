/* What CPU 2 does while the others spin. */
#include "kernel.h"

#define MODULE_LINK_ADDRESS 0x100000u
#define USER_SIZE 0x10000u

static volatile uint32_t turns[BOARD_CPUS], count;
static volatile bool is_over;

NOINLINE uint32_t read_device(uintptr_t address)
{
    return *(volatile uint32_t *)address;
}

NOINLINE void spin(uint32_t cpu)
{
    while (!is_over)
        turns[cpu]++;
}

static void wait_for_a_turn_of_each(void)
{
    for (uint32_t cpu = 0; cpu < BOARD_CPUS; cpu++)
        for (uint32_t seen = turns[cpu]; cpu != 2 && turns[cpu] == seen;)
            ;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
NOINLINE uint32_t recurse(uintptr_t floor)
{
    volatile uint32_t kept = count;

    if ((uintptr_t)&kept < floor) {
        turns[2] = 1;
        while (!is_over)
            ;
    }
    return is_over ? 0 : recurse(floor) + kept;
}

NOINLINE void load_module(void)
{
    static unspool_image image = {.format = unspool_eh_frame, .name = "driver"};
    static _Alignas(BOARD_PAGE) char memory[BOARD_PAGE];
    unspool_word entry = load(module_file, UNSPOOL_ADDRESS(memory) - MODULE_LINK_ADDRESS, &image);

    loaded_image = &image;
    count += ((uint32_t (*)(uint32_t (*)(uintptr_t)))entry)(read_device);
}

NOINLINE void on_syscall(uintptr_t argument)
{
    count += argument ? read_device(argument) : 0;
}

static void run_user_program(void)
{
    static unspool_image image = {UNSPOOL_USER_IMAGE, .name = "editor"};
    unspool_word entry = load(user_file, 0, &image);

    user_stack.start = image.code.start + USER_SIZE / 2;
    user_stack.end = image.code.start + USER_SIZE;
    if (SCENARIO != SYSCALL_UNKNOWN_PROGRAM)
        loaded_image = &image;
    if (SCENARIO == SYSCALL_UNMAPPED_TABLES) {
        unmapped.start = image.code.end;
        unmapped.end = user_stack.start;
    }
    board_enter_user(entry, (unspool_range){image.code.start, user_stack.end});
}

NOINLINE void new_thread(void)
{
    count += read_device(BOARD_BAD_ADDRESS);
}

NOINLINE void run_scenario(void)
{
    void *own;

    wait_for_a_turn_of_each();
    switch (SCENARIO) {
    case GOES_ON:
        for (unsigned i = 0; i < 3; i++) {
            unspool_trigger_here(&dumper, UNSPOOL_EVENT_USER, NULL);
            wait_for_a_turn_of_each();
        }
        board_exit(0);
    case OVERFLOW:
        count += recurse(0);
        break;
    case OVERFLOW_AT_INTERRUPT:
        count += recurse(UNSPOOL_ADDRESS(board_stacks[1].bytes) + 128);
        break;
    case MODULE:
        load_module();
        break;
    case SYSCALL:
    case SYSCALL_UNKNOWN_PROGRAM:
    case SYSCALL_UNMAPPED_TABLES:
        run_user_program();
        break;
    case NEW_THREAD:
        board_switch(&own,
                     board_new_thread((unspool_range)UNSPOOL_RANGE(spare_stack, spare_stack_end),
                                      new_thread));
        break;
    default:
        turns[2] = 1;
        count += read_device(BOARD_BAD_ADDRESS);
        break;
    }
    count++;
}

/* CPU 1 has a part in two of the scenarios. */
NOINLINE void take_part(void)
{
    while (turns[2] == 0)
        turns[1]++;
    if (SCENARIO == TWO_FAULTS)
        count += read_device(BOARD_BAD_ADDRESS);
    board_interrupt_others(NULL);
}

NOINLINE void cpu_main(uint32_t cpu)
{
    if (cpu == 1 && (SCENARIO == TWO_FAULTS || SCENARIO == OVERFLOW_AT_INTERRUPT))
        take_part();
    if (cpu == 2)
        run_scenario();
    spin(cpu);
    count++;
}

int main(void)
{
    board_start_cpus();
    spin(0);
    return 1;
}
