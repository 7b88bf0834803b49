/* The C half of the fault entries, for machine and supervisor mode. */
#include "fault_report.h"

#ifdef __riscv_32e
#define X_REGISTERS 16
#else
#define X_REGISTERS 32
#endif

#define WRITE(name, value)                                                                         \
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrw " name                              \
                     ", %0\n.option pop" ::"r"(value))

extern const char unspool_fault_entry[], unspool_fault_entry_supervisor[];
void unspool_fault_handle(const unspool_word *saved, unspool_word epc, unspool_word status,
                          unspool_word cause, unspool_word tval, bool is_supervisor);

void unspool_fault_handle(const unspool_word *saved, unspool_word epc, unspool_word status,
                          unspool_word cause, unspool_word tval, bool is_supervisor)
{
    unspool_regs regs;

    regs.known = 0;
    regs.pc_is_return_address = false;
    for (unsigned reg = UNSPOOL_REG_X0; reg < X_REGISTERS; reg++)
        unspool_regs_set(&regs, reg, saved[reg]);
    unspool_regs_set(&regs, UNSPOOL_REG_PC, epc);
    unspool_regs_set(&regs, is_supervisor ? UNSPOOL_REG_SSTATUS : UNSPOOL_REG_MSTATUS, status);
    unspool_regs_set(&regs, UNSPOOL_REG_CAUSE, cause);
    unspool_regs_set(&regs, UNSPOOL_REG_TVAL, tval);
    unspool_fault_report(&regs);
}

void unspool_fault_install(void)
{
    WRITE("mtvec", unspool_fault_entry);
}

void unspool_fault_install_supervisor(void)
{
    WRITE("stvec", unspool_fault_entry_supervisor);
}
