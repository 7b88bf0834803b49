/* Four CPUs from PSCI, with the GIC's software interrupts between them. */
#include "smp.h"

#define GICD_SGIR (*(volatile uint32_t *)0x08000f00)
#define SGI_TO_OTHERS (1u << 24)
#define PSCI_CPU_ON 0xc4000003u
#define EC_SVC 0x15
#define SWITCH_WORDS 12 /* X19 to X30 */

extern const char cpu_entry[], thread_entry[];
void board_run_cpu(void);
void board_trap(const struct trap_frame *frame);
void board_ipi(void);

board_stack board_stacks[BOARD_CPUS - 1];

uint32_t board_cpu(void *context)
{
    uint64_t mpidr;

    (void)context;
    __asm__("mrs %0, mpidr_el1" : "=r"(mpidr));
    return mpidr & 0xff;
}

void board_start_cpus(void)
{
    for (uint64_t cpu = 1; cpu < BOARD_CPUS; cpu++)
        board_add_guard(board_stacks[cpu - 1].bytes);
    for (uint64_t cpu = 1; cpu < BOARD_CPUS; cpu++)
        __asm__ volatile("dsb sy; mov x0, %0; mov x1, %1; mov x2, %2; mov x3, %3; hvc #0"
                         :
                         : "r"((uint64_t)PSCI_CPU_ON), "r"(cpu), "r"(cpu_entry),
                           "r"(&board_stacks[cpu])
                         : "x0", "x1", "x2", "x3", "memory");
    board_unmask_irqs();
}

void board_run_cpu(void)
{
    board_init_cpu();
    board_unmask_irqs();
    cpu_main(board_cpu(NULL));
    board_exit(1);
}

void board_interrupt_others(void *context)
{
    (void)context;
    __asm__ volatile("dsb sy" ::: "memory");
    GICD_SGIR = SGI_TO_OTHERS;
}

void board_ipi(void)
{
    board_acknowledge_irq();
    on_ipi();
}

void board_trap(const struct trap_frame *frame)
{
    unspool_word esr, far;
    unspool_regs regs;

    __asm__ volatile("mrs %0, esr_el1; mrs %1, far_el1" : "=r"(esr), "=r"(far));
    if (esr >> 26 == EC_SVC) {
        on_syscall(frame->x[0]);
        return;
    }
    unspool_regs_from_handler(&regs, dumper.config);
    unspool_regs_set(&regs, UNSPOOL_REG_ESR, esr);
    unspool_regs_set(&regs, UNSPOOL_REG_FAR, far);
    unspool_trigger(&dumper, UNSPOOL_EVENT_FAULT, NULL, &regs);
    board_exit(1);
}

void board_enter_user(unspool_word entry, unspool_range memory)
{
    board_open_to_user(&memory);
    __asm__ volatile("msr daifset, #2; msr sp_el0, %0; msr elr_el1, %1; msr spsr_el1, xzr; eret"
                     :
                     : "r"(memory.end), "r"(entry)
                     : "memory");
    __builtin_unreachable();
}

void *board_new_thread(unspool_range stack, void (*entry)(void))
{
    uint64_t *saved = (uint64_t *)stack.end - SWITCH_WORDS;

    saved[0] = UNSPOOL_ADDRESS(entry);
    saved[SWITCH_WORDS - 1] = UNSPOOL_ADDRESS(thread_entry);
    return saved;
}
