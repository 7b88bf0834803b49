/* Four harts, with the CLINT's software interrupts between them. */
#include "smp.h"

#define CLINT_MSIP ((volatile uint32_t *)0x02000000)
#define CAUSE_USER_CALL 8
#define CAUSE_MACHINE_CALL 11
#define A0 10
#define SWITCH_WORDS 14 /* RA, S0 to S11, and TP */

#define READ_CSR(name, into)                                                                       \
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, " name "\n.option pop"          \
                     : "=r"(into))

extern const char user_trap_entry[], thread_entry[];
void board_run_cpu(void);
void board_trap(struct trap_frame *frame);

board_stack board_stacks[BOARD_CPUS - 1];
board_stack *volatile board_next_stack; /* its end, until the hart has taken it */

uint32_t board_cpu(void *context)
{
    uintptr_t hart;

    (void)context;
    READ_CSR("mhartid", hart);
    return (uint32_t)hart;
}

static void interrupt_hart(uint32_t hart)
{
    __asm__ volatile("fence" ::: "memory");
    CLINT_MSIP[hart] = 1;
}

static void set_limit(const char *stack)
{
    __asm__ volatile("mv tp, %0" ::"r"(stack));
}

void board_start_cpus(void)
{
    set_limit(main_stack);
    for (uint32_t cpu = 1; cpu < BOARD_CPUS; cpu++) {
        board_next_stack = &board_stacks[cpu];
        interrupt_hart(cpu);
        while (board_next_stack)
            ;
    }
    board_unmask_irqs();
}

void board_run_cpu(void)
{
    uint32_t cpu = board_cpu(NULL);

    CLINT_MSIP[cpu] = 0;
    board_next_stack = NULL;
    board_add_guard(board_stacks[cpu - 1].bytes);
    set_limit(board_stacks[cpu - 1].bytes);
    board_init_cpu();
    board_unmask_irqs();
    cpu_main(cpu);
    board_exit(1);
}

void board_interrupt_others(void *context)
{
    for (uint32_t cpu = 0; cpu < BOARD_CPUS; cpu++)
        if (cpu != board_cpu(context))
            interrupt_hart(cpu);
}

void board_trap(struct trap_frame *frame)
{
    unspool_word cause, tval;
    unspool_regs regs;

    READ_CSR("mcause", cause);
    READ_CSR("mtval", tval);
    if ((unspool_sword)cause < 0) {
        CLINT_MSIP[board_cpu(NULL)] = 0;
        on_ipi();
        return;
    }
    if (cause == CAUSE_USER_CALL || cause == CAUSE_MACHINE_CALL) {
        on_syscall(frame->x[A0]);
        frame->epc += 4;
        return;
    }
    unspool_regs_from_handler(&regs, dumper.config);
    unspool_regs_set(&regs, UNSPOOL_REG_CAUSE, cause);
    unspool_regs_set(&regs, UNSPOOL_REG_TVAL, tval);
    unspool_trigger(&dumper, UNSPOOL_EVENT_FAULT, NULL, &regs);
    board_exit(1);
}

void board_enter_user(unspool_word entry, unspool_range memory)
{
    BOARD_CSR("csrw", "mstatus", 0);
    BOARD_CSR("csrw", "mtvec", user_trap_entry);
    BOARD_CSR("csrw", "mepc", entry);
    __asm__ volatile(".option push\n.option arch, +zicsr\n"
                     "fence; csrw mscratch, sp; mv sp, %0; mret\n.option pop"
                     :
                     : "r"(memory.end)
                     : "memory");
    __builtin_unreachable();
}

void *board_new_thread(unspool_range stack, void (*entry)(void))
{
    uintptr_t *saved = (uintptr_t *)stack.end - SWITCH_WORDS;

    saved[0] = (uintptr_t)thread_entry;
    saved[1] = (uintptr_t)entry;
    saved[SWITCH_WORDS - 1] = stack.start;
    return saved;
}
