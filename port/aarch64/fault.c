/* The C half of the fault entry, for EL1, EL2 and EL3. */
#include "fault_report.h"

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
void unspool_fault_handle(const unspool_word *saved, bool has_syndrome);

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

void unspool_fault_handle(const unspool_word *saved, bool has_syndrome)
{
    unspool_regs regs;
    unspool_word value;

    regs.known = 0;
    regs.pc_is_return_address = false;
    for (unsigned reg = UNSPOOL_REG_X0; reg <= UNSPOOL_REG_LR; reg++)
        unspool_regs_set(&regs, reg, saved[reg]);
    READ_AT_LEVEL("elr", value);
    unspool_regs_set(&regs, UNSPOOL_REG_PC, value);
    READ_AT_LEVEL("spsr", value);
    unspool_regs_set(&regs, UNSPOOL_REG_SPSR, value);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, interrupted_sp(value, saved[UNSPOOL_REG_SP]));
    if (has_syndrome) {
        READ_AT_LEVEL("esr", value);
        unspool_regs_set(&regs, UNSPOOL_REG_ESR, value);
        READ_AT_LEVEL("far", value);
        unspool_regs_set(&regs, UNSPOOL_REG_FAR, value);
    }
    unspool_fault_report(&regs);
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
