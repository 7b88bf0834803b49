/* QEMU's virt machine: a 16550, the CLINT, the test device, and PMP entries as guards. */
#include "smp.h"

#define UART_DATA (*(volatile uint8_t *)0x10000000)
#define CLINT_MSIP (*(volatile uint32_t *)0x02000000)
#define TEST_DEVICE (*(volatile uint32_t *)0x00100000)
#define TEST_EXIT 0x3333u
#define TEST_RESET 0x7777u

#define PAGE 4096u
#define VECTORED 1u
#define SUPERVISOR_SOFTWARE_IRQ 2u
#define MACHINE_SOFTWARE_IRQ 8u
#define MPP_SUPERVISOR (1u << 11)
/* Three locked entries that allow nothing, then one that allows everything else. */
#define PMP_GUARDS 0x1f989898u

static uintptr_t guard_below(const char *stack)
{
    return ((uintptr_t)stack - PAGE) / 4 | (PAGE / 8 - 1);
}

/* Each hart has its own entries, and they cannot be changed again. */
void board_add_guard(const char *stack)
{
    BOARD_CSR("csrw", "pmpaddr0", guard_below(stack));
    BOARD_CSR("csrw", "pmpaddr1", guard_below(irq_stack));
    BOARD_CSR("csrw", "pmpaddr2", guard_below(spare_stack));
    BOARD_CSR("csrw", "pmpaddr3", UINTPTR_MAX);
    BOARD_CSR("csrw", "pmpcfg0", PMP_GUARDS);
}

static void drop_to_supervisor(void)
{
    BOARD_CSR("csrw", "stvec", (uintptr_t)board_vectors | VECTORED);
    BOARD_CSR("csrw", "medeleg", 0xffff);
    BOARD_CSR("csrw", "mideleg", SUPERVISOR_SOFTWARE_IRQ);
    BOARD_CSR("csrw", "sie", SUPERVISOR_SOFTWARE_IRQ);
    BOARD_CSR("csrw", "mstatus", MPP_SUPERVISOR);
    __asm__ volatile(".option push\n.option arch, +zicsr\n"
                     "lla t0, 1f; csrw mepc, t0; mret\n"
                     "1: .option pop" ::
                         : "t0", "memory");
}

void board_init_cpu(void)
{
    if (board_is_supervisor) {
        drop_to_supervisor();
    } else {
        BOARD_CSR("csrw", "mtvec", (uintptr_t)board_vectors | VECTORED);
        BOARD_CSR("csrw", "mie", MACHINE_SOFTWARE_IRQ);
    }
}

void board_init(void)
{
    board_add_guard(main_stack);
    board_init_cpu();
    if (unspool_fault.config && unspool_check_config(unspool_fault.config))
        board_exit(1);
}

void board_putc(char c)
{
    UART_DATA = (uint8_t)c;
}

void board_raise_irq(void)
{
    if (board_is_supervisor)
        BOARD_CSR("csrs", "sip", SUPERVISOR_SOFTWARE_IRQ);
    else
        CLINT_MSIP = 1;
}

void board_acknowledge_irq(void)
{
    if (board_is_supervisor)
        BOARD_CSR("csrc", "sip", SUPERVISOR_SOFTWARE_IRQ);
    else
        CLINT_MSIP = 0;
}

void board_exit(int status)
{
    for (;;)
        TEST_DEVICE = (uint32_t)status << 16 | TEST_EXIT;
}

void board_reset(void)
{
    TEST_DEVICE = TEST_RESET;
    for (;;)
        ;
}
