/* QEMU's virt machine: PL011, GICv2, semihosting, and at EL1 an identity map with guard pages. */
#include "smp.h"

#define UART_DATA (*(volatile uint32_t *)0x09000000)
#define GICD_CTLR (*(volatile uint32_t *)0x08000000)
#define GICD_SGIR (*(volatile uint32_t *)0x08000f00)
#define GICC_CTLR (*(volatile uint32_t *)0x08010000)
#define GICC_PMR (*(volatile uint32_t *)0x08010004)
#define GICC_IAR (*(volatile uint32_t *)0x0801000c)
#define GICC_EOIR (*(volatile uint32_t *)0x08010010)
#define SGI_TO_SELF (2u << 24)

#define READ(name, into) __asm__ volatile("mrs %0, " name : "=r"(into))
#define WRITE(name, value)                                                                         \
    __asm__ volatile("msr " name ", %0; isb" ::"r"((uint64_t)(value)) : "memory")

#define PAGE 0x1000u
#define BLOCK 0x200000u
#define DEVICES 0x08000000u
#define RAM 0x40000000u
#define RAM_BLOCKS 8

/* Descriptor bits. MAIR's attribute 0 is device memory and attribute 1 is normal. */
#define TABLE 0x003u
#define DEVICE_BLOCK 0x401u
#define NORMAL_PAGE 0x707u
#define OPEN_TO_EL0 0x040u
#define MAIR 0xff00u
#define TCR_39_BITS 0x803519u /* 4 KiB pages, cached walks, no upper half */

#define SCTLR_MMU 0x1005u /* with both caches */
#define SCTLR_ALIGNMENT_CHECKS 0xau
#define CPACR_FP (3u << 20)
#define HCR_TAKE_IRQS 0x80000010u
#define SCR_TAKE_IRQS 0x432u

typedef uint64_t page_table[512] __attribute__((aligned(PAGE)));
static page_table top, device_blocks, ram_blocks;
static uint64_t ram_pages[RAM_BLOCKS * 512] __attribute__((aligned(PAGE)));

void board_add_guard(const char *stack)
{
    ram_pages[((uintptr_t)stack - RAM) / PAGE - 1] = 0;
}

void board_open_to_user(const unspool_range *memory)
{
    for (uint64_t address = memory->start; address < memory->end; address += PAGE)
        ram_pages[(address - RAM) / PAGE] |= OPEN_TO_EL0;
    __asm__ volatile("dsb ish; tlbi vmalle1is; dsb ish; isb" ::: "memory");
}

static void map_memory(void)
{
    top[0] = (uintptr_t)device_blocks | TABLE;
    top[1] = (uintptr_t)ram_blocks | TABLE;
    top[2] = top[1]; /* the same RAM 1 GiB higher, for code that only a veneer can reach */
    for (uint64_t address = DEVICES; address <= (uintptr_t)&UART_DATA; address += BLOCK)
        device_blocks[address / BLOCK] = address | DEVICE_BLOCK;
    for (size_t i = 0; i < RAM_BLOCKS; i++)
        ram_blocks[i] = (uintptr_t)&ram_pages[i * 512] | TABLE;
    for (size_t i = 0; i < UNSPOOL_COUNT(ram_pages); i++)
        ram_pages[i] = (RAM + i * PAGE) | NORMAL_PAGE;
    board_add_guard(main_stack);
    board_add_guard(irq_stack);
    board_add_guard(spare_stack);
}

void board_init_cpu(void)
{
    uint64_t level, sctlr;

    READ("CurrentEL", level);
    if (level >> 2 == 1) {
        WRITE("vbar_el1", board_vectors);
        WRITE("cpacr_el1", CPACR_FP);
        WRITE("mair_el1", MAIR);
        WRITE("tcr_el1", TCR_39_BITS);
        WRITE("ttbr0_el1", top);
        READ("sctlr_el1", sctlr);
        WRITE("sctlr_el1", sctlr | SCTLR_MMU | SCTLR_ALIGNMENT_CHECKS);
    } else if (level >> 2 == 2) {
        WRITE("vbar_el2", board_vectors);
        WRITE("hcr_el2", HCR_TAKE_IRQS);
        READ("sctlr_el2", sctlr);
        WRITE("sctlr_el2", sctlr | SCTLR_ALIGNMENT_CHECKS);
    } else {
        WRITE("vbar_el3", board_vectors);
        WRITE("scr_el3", SCR_TAKE_IRQS);
        READ("sctlr_el3", sctlr);
        WRITE("sctlr_el3", sctlr | SCTLR_ALIGNMENT_CHECKS);
    }
    GICD_CTLR = 1;
    GICC_PMR = 0xff;
    GICC_CTLR = 1;
}

void board_init(void)
{
    map_memory();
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
    GICD_SGIR = SGI_TO_SELF;
}

void board_acknowledge_irq(void)
{
    GICC_EOIR = GICC_IAR;
}

void board_exit(int status)
{
    enum {
        SYS_EXIT = 0x18,
        APPLICATION_EXIT = 0x20026
    };
    volatile uint64_t reason[2];

    reason[0] = APPLICATION_EXIT;
    reason[1] = (uint64_t)status;
    for (;;)
        __asm__ volatile("mov x0, %0; mov x1, %1; hlt #0xf000" ::"i"(SYS_EXIT), "r"(reason)
                         : "x0", "x1", "memory");
}

void board_reset(void)
{
    const uint64_t psci_system_reset = 0x84000009;

    __asm__ volatile("mov x0, %0; hvc #0" ::"r"(psci_system_reset) : "x0", "memory");
    for (;;)
        ;
}
