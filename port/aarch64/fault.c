/* The C half of the fault entry, for EL1, EL2 and EL3. */
#include "cpu.h"

#define READ(name, into) __asm__ volatile("mrs %0, " name : "=r"(into))
#define READ_AT_LEVEL(name, into)                                                                  \
    do {                                                                                           \
        if (current_level() == 1)                                                                  \
            READ(name "_el1", into);                                                               \
        else if (current_level() == 2)                                                             \
            READ(name "_el2", into);                                                               \
        else                                                                                       \
            READ(name "_el3", into);                                                               \
    } while (0)

extern const char unspool_fault_vectors[];
void unspool_fault_handle(const unspool_word *saved, unsigned fresh, unspool_reserve *reserve);
void unspool_fault_clean(uintptr_t start, size_t size);

static unsigned current_level(void)
{
    unspool_word level;

    READ("CurrentEL", level);
    return (unsigned)(level >> 2 & 3);
}

static unspool_word interrupted_sp(unspool_word spsr, unspool_word sp_at_entry)
{
    unsigned level = spsr & 1 ? (unsigned)(spsr >> 2 & 3) : 0;
    unspool_word sp = sp_at_entry;

    if (level >= current_level())
        return sp;
    if (level == 0)
        READ("sp_el0", sp);
    else if (level == 1)
        READ("sp_el1", sp);
    else
        READ("sp_el2", sp);
    return sp;
}

void unspool_fault_handle(const unspool_word *saved, unsigned fresh, unspool_reserve *reserve)
{
    unspool_word spsr, sp, value;
    unspool_regs *regs;

    READ_AT_LEVEL("spsr", spsr);
    sp = interrupted_sp(spsr, saved[UNSPOOL_REG_SP]);
    regs = unspool_place_for_regs(reserve, sp);
    unspool_take_saved(regs, saved, UNSPOOL_REG_LR + 1);
    unspool_regs_set(regs, UNSPOOL_REG_SPSR, spsr);
    unspool_regs_set(regs, UNSPOOL_REG_SP, sp);
    READ_AT_LEVEL("elr", value);
    unspool_regs_set(regs, UNSPOOL_REG_PC, value);
    if (fresh & UNSPOOL_FRESH_ESR) {
        READ_AT_LEVEL("esr", value);
        unspool_regs_set(regs, UNSPOOL_REG_ESR, value);
    }
    if (fresh & UNSPOOL_FRESH_FAR) {
        READ_AT_LEVEL("far", value);
        unspool_regs_set(regs, UNSPOOL_REG_FAR, value);
    }
    unspool_fault_count(reserve, UNSPOOL_EVENT_FAULT, !fresh);
    unspool_fault_report(reserve);
}

/* Only on the reserve stack is it certain that this is not EL0, where cleaning may trap. */
void unspool_fault_clean(uintptr_t start, size_t size)
{
    uintptr_t sp = (uintptr_t)__builtin_frame_address(0), line;
    unspool_word cache_type;

    if (sp - (uintptr_t)unspool_reserves_->first >=
        UNSPOOL_RESERVE_STACKS * unspool_reserve_stride())
        return;
    READ("ctr_el0", cache_type);
    line = (uintptr_t)4 << (cache_type >> 16 & 15);
    for (uintptr_t address = start & -line; address < start + size; address += line)
        __asm__ volatile("dc cvac, %0" ::"r"(address) : "memory");
    __asm__ volatile("dsb sy" ::: "memory");
}

void unspool_fault_install(void)
{
    if (current_level() == 1)
        __asm__ volatile("msr vbar_el1, %0" : : "r"(unspool_fault_vectors));
    else if (current_level() == 2)
        __asm__ volatile("msr vbar_el2, %0" : : "r"(unspool_fault_vectors));
    else
        __asm__ volatile("msr vbar_el3, %0" : : "r"(unspool_fault_vectors));
    __asm__ volatile("isb");
}
