/* QEMU's PC: the serial port, the local APIC, descriptor tables and guard pages. */
#include "smp.h"

#define PORT_SERIAL 0x3f8
#define PORT_DEBUG_EXIT 0xf4
#define PORT_PIC_MASK 0x21
#define PORT_RESET 0xcf9
#define HARD_RESET 6

#define APIC 0xfee00000u
#define APIC_EOI (*(volatile uint32_t *)0xfee000b0)
#define APIC_SPURIOUS (*(volatile uint32_t *)0xfee000f0)
#define APIC_COMMAND (*(volatile uint32_t *)0xfee00300)
#define APIC_ENABLE 0x1ffu
#define APIC_TO_SELF 0x44000u

#define PAGE 0x1000u
#define RAM_BLOCKS 8
#define MAPPED 0x07u
#define UNCACHED_BLOCK 0x9bu

#define PHYSICAL(pointer) ((uintptr_t)(pointer) - KERNEL_BASE)

struct __attribute__((packed)) table_pointer {
    uint16_t limit;
    const void *base;
};

extern uint64_t top_table[], low_directories[], board_blocks[], board_gdt[7];

static uint64_t ram_pages[RAM_BLOCKS * 512] __attribute__((aligned(PAGE)));
static uint64_t apic_blocks[512] __attribute__((aligned(PAGE)));
static uint64_t idt[256][2];
static struct __attribute__((packed)) {
    uint32_t reserved;
    uint64_t rsp[3], ist[8], reserved_too;
    uint32_t io_map;
} tss;
static unsigned ist_used;

static void out(uint16_t port, uint8_t value)
{
    __asm__ volatile("outb %0, %1" : : "a"(value), "Nd"(port));
}

void board_add_guard(const char *stack)
{
    ram_pages[PHYSICAL(stack) / PAGE - 1] = 0;
}

static void map_memory(void)
{
    for (size_t i = 1; i < UNSPOOL_COUNT(ram_pages); i++) /* not page 0 */
        ram_pages[i] = i * PAGE | MAPPED;
    board_add_guard(main_stack);
    board_add_guard(irq_stack);
    board_add_guard(spare_stack);
    apic_blocks[APIC >> 21 & 511] = APIC | UNCACHED_BLOCK;
    __asm__ volatile("" ::: "memory"); /* the tables are live from here on */
    for (size_t i = 0; i < RAM_BLOCKS; i++)
        board_blocks[i] = PHYSICAL(&ram_pages[i * 512]) | MAPPED;
    low_directories[APIC >> 30] = PHYSICAL(apic_blocks) | MAPPED;
    __asm__ volatile("movq %0, %%cr3" : : "r"(PHYSICAL(top_table)) : "memory");
}

static void load_descriptor_tables(void)
{
    static const struct table_pointer gdt_pointer = {sizeof board_gdt - 1, board_gdt};
    static const struct table_pointer idt_pointer = {sizeof idt - 1, idt};
    const uint64_t available_tss = 0x89, base = (uintptr_t)&tss;

    board_gdt[SELECTOR_TSS / 8] =
        (sizeof tss - 1) | (base & 0xffffff) << 16 | available_tss << 40 | (base >> 24) << 56;
    board_gdt[SELECTOR_TSS / 8 + 1] = base >> 32;
    tss.rsp[0] = (uintptr_t)main_stack_end;
    __asm__ volatile("lgdt %0; lidt %1; ltr %w2"
                     :
                     : "m"(gdt_pointer), "m"(idt_pointer), "r"(SELECTOR_TSS)
                     : "memory");
}

void board_set_gate(unsigned vector, const void *entry, const void *stack_end)
{
    const uint64_t interrupt_gate = 0x8e, offset = (uintptr_t)entry;
    uint64_t ist = stack_end ? ++ist_used : 0;

    if (stack_end)
        tss.ist[ist] = (uintptr_t)stack_end;
    idt[vector][0] = (offset & 0xffff) | SELECTOR_CODE << 16 | ist << 32 | interrupt_gate << 40 |
                     (offset >> 16) << 48;
    idt[vector][1] = offset >> 32;
}

void board_init(void)
{
    map_memory();
    load_descriptor_tables();
    unspool_fault_install(idt, &tss);
    board_set_gate(IRQ_VECTOR, irq_entry, NULL);
    out(PORT_PIC_MASK, 0xff);
    APIC_SPURIOUS = APIC_ENABLE;
    if (unspool_fault.config && unspool_check_config(unspool_fault.config))
        board_exit(1);
}

void board_putc(char c)
{
    out(PORT_SERIAL, (uint8_t)c);
}

void board_raise_irq(void)
{
    APIC_COMMAND = APIC_TO_SELF | IRQ_VECTOR;
}

void board_acknowledge_irq(void)
{
    APIC_EOI = 0;
}

/* QEMU exits with twice the value plus one, and with 0 or 1 for a triple fault or its own errors.
 * So success is 0x10, which scripts/qemu knows. */
void board_exit(int status)
{
    for (;;)
        out(PORT_DEBUG_EXIT, (uint8_t)(0x10 + status));
}

void board_reset(void)
{
    out(PORT_RESET, HARD_RESET);
    for (;;)
        ;
}
