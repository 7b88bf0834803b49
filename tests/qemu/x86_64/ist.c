/* An interrupt handler on one IST stack overflows it. The page fault cannot be delivered there, so
 * a double fault follows on another, and its handler reports from its own registers. */
#include "demo.h"

extern const char irq_entry_end[], double_fault_entry[], double_fault_entry_end[];

static const unspool_slot slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_RAX, struct trap_frame, general),
    UNSPOOL_SLOT(UNSPOOL_REG_RIP, struct trap_frame, rip),
    UNSPOOL_SLOT(UNSPOOL_REG_CS, struct trap_frame, cs),
    UNSPOOL_SLOT(UNSPOOL_REG_RSP, struct trap_frame, rsp),
};

#define LAYOUT .slots = slots, .slot_count = UNSPOOL_COUNT(slots), .size = sizeof(struct trap_frame)
static const unspool_trap_layout interrupt = {LAYOUT};
static const unspool_trap_layout double_fault = {LAYOUT, .name = "double fault"};

#define REGIONS                                                                                    \
    UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &interrupt),                                       \
        UNSPOOL_TRAP_STUB(double_fault_entry, double_fault_entry_end, &double_fault),
#include "config.h"

NOINLINE int big_frame(void)
{
    volatile char buffer[17 * 1024];

    for (size_t i = 0; i < sizeof buffer; i++)
        buffer[i] = 1;
    return buffer[0];
}

void on_interrupt(void)
{
    board_exit(big_frame());
}

void on_double_fault(void)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    board_exit(unspool_print_backtrace(&config, &regs) != UNSPOOL_ERR_OK);
}

int main(void)
{
    board_set_gate(IRQ_VECTOR, irq_entry, irq_stack_end);
    board_set_gate(8, double_fault_entry, spare_stack_end);
    board_set_gate(14, double_fault_entry, NULL);
    board_raise_irq();
    checksum();
}
