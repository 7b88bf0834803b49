/* The C half of the fault entries, and their gates. */
#include "cpu.h"

#define EXCEPTION_COUNT 32
#define NMI 2
#define DOUBLE_FAULT 8
#define SELECTOR_INDEX 0xfff8u
#define TSS_DESCRIPTOR_SIZE 16
#define ENTRY_SIZE 16
#define RESERVE_IST 7u
#define INTERRUPT_GATE 0x8eu /* present, ring 0, interrupts masked */

struct saved_frame {
    uint64_t general[16]; /* in DWARF's order */
    uint64_t vector, error_code, rip, cs, rflags, rsp, ss;
};

struct gate {
    uint16_t offset_low, selector;
    uint8_t ist, type;
    uint16_t offset_middle;
    uint32_t offset_high, reserved;
};

struct __attribute__((packed, may_alias)) task_state {
    uint32_t reserved;
    uint64_t rsp[3];
    uint64_t ist[8]; /* from 1 */
};

struct __attribute__((packed)) table_pointer {
    uint16_t limit;
    char *base;
};

extern const char unspool_fault_entries[];
void unspool_fault_handle(const struct saved_frame *saved, unspool_reserve *reserve);

static const unspool_slot slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_RAX, struct saved_frame, general),
    UNSPOOL_SLOT(UNSPOOL_REG_VECTOR, struct saved_frame, vector),
    UNSPOOL_SLOT(UNSPOOL_REG_ERROR_CODE, struct saved_frame, error_code),
    UNSPOOL_SLOT(UNSPOOL_REG_RIP, struct saved_frame, rip),
    UNSPOOL_SLOT(UNSPOOL_REG_CS, struct saved_frame, cs),
    UNSPOOL_SLOT(UNSPOOL_REG_RFLAGS, struct saved_frame, rflags),
    UNSPOOL_SLOT(UNSPOOL_REG_RSP, struct saved_frame, rsp),
};

static const unspool_trap_layout layout = {
    .slots = slots,
    .slot_count = UNSPOOL_COUNT(slots),
    .size = sizeof(struct saved_frame),
};

void unspool_fault_handle(const struct saved_frame *saved, unspool_reserve *reserve)
{
    unspool_regs *regs = unspool_place_for_regs(reserve, saved->rsp);
    uint64_t cr2;

    __asm__ volatile("movq %%cr2, %0" : "=r"(cr2));
    unspool_regs_from_trap(regs, &layout, saved);
    unspool_regs_set(regs, UNSPOOL_REG_CR2, cr2);
    unspool_fault_count(reserve, UNSPOOL_EVENT_FAULT, saved->vector == NMI);
    unspool_fault_report(reserve);
}

/* The gates may serve every CPU, so even one with no reserve stack needs an IST. Those share a
 * landing, which the entry leaves at once. */
static uint64_t stack_for_gates(void)
{
    static _Alignas(16) char landing[sizeof(struct saved_frame) + 8];

    if (!unspool_has_reserve())
        return UNSPOOL_ADDRESS(landing) + sizeof landing;
    return UNSPOOL_ADDRESS(unspool_own_reserve());
}

static void install_gates(void *idt, void *tss, size_t first, size_t end)
{
    uint16_t cs;

    __asm__("movw %%cs, %0" : "=r"(cs));
    if (tss)
        ((struct task_state *)tss)->ist[RESERVE_IST] = stack_for_gates();
    for (size_t vector = first; vector < end; vector++) {
        volatile struct gate *gate = (struct gate *)idt + vector;
        uint64_t entry = UNSPOOL_ADDRESS(unspool_fault_entries) + vector * ENTRY_SIZE;

        gate->offset_low = (uint16_t)entry;
        gate->offset_middle = (uint16_t)(entry >> 16);
        gate->offset_high = (uint32_t)(entry >> 32);
        gate->selector = cs;
        gate->ist = tss ? RESERVE_IST : 0;
        gate->type = INTERRUPT_GATE;
        gate->reserved = 0;
    }
}

/* The host tool knows an installer by its name, so these two call no function. */
__attribute__((flatten)) void unspool_fault_install(void *idt, void *tss)
{
    install_gates(idt, tss, 0, EXCEPTION_COUNT);
}

__attribute__((flatten)) bool unspool_fault_install_overflow(void)
{
    struct table_pointer idt = {0, NULL}, gdt = {0, NULL};
    const uint32_t *descriptor;
    uint16_t selector;
    uint64_t tss;

    __asm__ volatile("sidt %0; sgdt %1; str %2" : "=m"(idt), "=m"(gdt), "=r"(selector));
    selector &= SELECTOR_INDEX;
    if (selector == 0 || selector + TSS_DESCRIPTOR_SIZE - 1 > gdt.limit ||
        idt.limit < (DOUBLE_FAULT + 1) * sizeof(struct gate) - 1)
        return false;
    descriptor = (const uint32_t *)(gdt.base + selector);
    tss = descriptor[0] >> 16 | (descriptor[1] & 0xff) << 16 | (descriptor[1] & 0xff000000) |
          (uint64_t)descriptor[2] << 32;
    install_gates(idt.base, (void *)tss, DOUBLE_FAULT, DOUBLE_FAULT + 1);
    return true;
}
