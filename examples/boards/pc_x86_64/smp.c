/* Four CPUs, each with its own GDT and TSS, and NMIs between them. */
#include "smp.h"

#define APIC_ID (*(volatile uint32_t *)0xfee00020)
#define APIC_COMMAND (*(volatile uint32_t *)0xfee00300)
#define APIC_DESTINATION (*(volatile uint32_t *)0xfee00310)
#define APIC_INIT 0x4500u
#define APIC_STARTUP 0x4600u
#define APIC_NMI_TO_OTHERS 0xc4400u
#define TRAMPOLINE 0x8000u

#define VECTOR_NMI 2
#define VECTOR_PAGE_FAULT 14
#define KERNEL_GATE 0x8eu
#define USER_GATE 0xeeu
#define USER_CODE_64 0x00affa000000ffffu
#define SWITCH_WORDS 7 /* RBX, RBP, R12 to R15, and RIP */

struct __attribute__((packed)) table_pointer {
    uint16_t limit;
    const void *base;
};

static struct {
    uint64_t gdt[SELECTOR_TSS / 8 + 2];
    struct __attribute__((packed)) {
        uint32_t reserved;
        uint64_t rsp[3], ist[8], reserved_too;
        uint32_t io_map;
    } tss;
} tables[BOARD_CPUS];
static uint64_t idt[256][2];

extern const uint64_t board_gdt[];
extern const char ipi_entry[], trap_entry[], syscall_entry[], thread_entry[];
extern const char trampoline[], trampoline_end[];
void board_run_cpu(void);
void board_trap(uint64_t vector, uint64_t error_code, uint64_t rdi);

board_stack board_stacks[BOARD_CPUS - 1];
board_stack *volatile board_next_stack; /* its end, until the CPU has taken it */

uint32_t board_cpu(void *context)
{
    (void)context;
    return APIC_ID >> 24;
}

static void set_gate(unsigned vector, const void *entry, uint64_t type)
{
    uint64_t offset = (uintptr_t)entry;

    idt[vector][0] = (offset & 0xffff) | SELECTOR_CODE << 16 | type << 40 | (offset >> 16) << 48;
    idt[vector][1] = offset >> 32;
}

void board_init_cpu(void)
{
    uint32_t cpu = board_cpu(NULL);
    volatile uint64_t *gdt = tables[cpu].gdt;
    const uint64_t available_tss = 0x89, base = (uintptr_t)&tables[cpu].tss;
    struct table_pointer gdt_pointer = {sizeof tables[cpu].gdt - 1, tables[cpu].gdt};
    struct table_pointer idt_pointer = {sizeof idt - 1, idt};

    for (size_t i = 0; i < SELECTOR_TSS / 8; i++)
        gdt[i] = board_gdt[i];
    gdt[SELECTOR_USER_CODE_32 / 8] = USER_CODE_64;
    gdt[SELECTOR_TSS / 8] = (sizeof tables[cpu].tss - 1) | (base & 0xffffff) << 16 |
                            available_tss << 40 | (base >> 24) << 56;
    gdt[SELECTOR_TSS / 8 + 1] = base >> 32;
    __asm__ volatile("lgdt %0; lidt %1; ltr %w2"
                     :
                     : "m"(gdt_pointer), "m"(idt_pointer), "r"(SELECTOR_TSS)
                     : "memory");
    if (!unspool_fault_install_overflow())
        board_exit(1);
}

void board_start_cpus(void)
{
    for (size_t i = 0; i < (uintptr_t)trampoline_end - (uintptr_t)trampoline; i++)
        ((volatile char *)KERNEL_BASE + TRAMPOLINE)[i] = trampoline[i];
    set_gate(VECTOR_NMI, ipi_entry, KERNEL_GATE);
    set_gate(VECTOR_PAGE_FAULT, trap_entry, KERNEL_GATE);
    set_gate(SYSCALL_VECTOR, syscall_entry, USER_GATE);
    board_init_cpu();
    for (uint32_t cpu = 1; cpu < BOARD_CPUS; cpu++) {
        board_add_guard(board_stacks[cpu - 1].bytes);
        board_next_stack = &board_stacks[cpu];
        APIC_DESTINATION = cpu << 24;
        APIC_COMMAND = APIC_INIT;
        APIC_COMMAND = APIC_STARTUP | TRAMPOLINE / BOARD_PAGE;
        while (board_next_stack)
            ;
    }
}

void board_run_cpu(void)
{
    board_init_cpu();
    board_next_stack = NULL;
    cpu_main(board_cpu(NULL));
    board_exit(1);
}

void board_interrupt_others(void *context)
{
    (void)context;
    __asm__ volatile("mfence" ::: "memory");
    APIC_COMMAND = APIC_NMI_TO_OTHERS;
}

void board_trap(uint64_t vector, uint64_t error_code, uint64_t rdi)
{
    unspool_regs regs;
    uint64_t cr2;

    if (vector == VECTOR_NMI) {
        on_ipi();
        return;
    }
    if (vector == SYSCALL_VECTOR) {
        on_syscall(rdi);
        return;
    }
    __asm__ volatile("movq %%cr2, %0" : "=r"(cr2));
    unspool_regs_from_handler(&regs, dumper.config);
    unspool_regs_set(&regs, UNSPOOL_REG_VECTOR, vector);
    unspool_regs_set(&regs, UNSPOOL_REG_ERROR_CODE, error_code);
    unspool_regs_set(&regs, UNSPOOL_REG_CR2, cr2);
    unspool_trigger(&dumper, UNSPOOL_EVENT_FAULT, NULL, &regs);
    board_exit(1);
}

void board_enter_user(unspool_word entry, unspool_range memory)
{
    tables[board_cpu(NULL)].tss.rsp[0] = (uintptr_t)__builtin_frame_address(0);
    __asm__ volatile("pushq %0; pushq %1; pushq $2; pushq %2; pushq %3; iretq"
                     :
                     : "i"(SELECTOR_USER_DATA), "r"(memory.end - 8), "i"(SELECTOR_USER_CODE_32),
                       "r"(entry)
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
