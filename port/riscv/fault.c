/* The C half of the fault entries, for machine and supervisor mode. */
#include "cpu.h"

#ifdef __riscv_32e
#define X_REGISTERS 16
#else
#define X_REGISTERS 32
#endif

/* In mtvec and stvec. With a CLIC it is set, and clearing it would turn the CLIC off. */
#define MODE_IS_CLIC 2u
#define MODE_BITS 3u

extern const char unspool_fault_vectors[], unspool_fault_vectors_supervisor[];
void unspool_fault_handle(const unspool_word *saved, unspool_word epc, unspool_word status,
                          unspool_word cause, unspool_word tval, unspool_reserve *reserve);

/* The macros for a supervisor's own vectors replace it with one that says so from the start. */
__attribute__((weak)) volatile uintptr_t unspool_fault_level_;

void unspool_fault_handle(const unspool_word *saved, unspool_word epc, unspool_word status,
                          unspool_word cause, unspool_word tval, unspool_reserve *reserve)
{
    unspool_regs *regs = unspool_place_for_regs(reserve, saved[UNSPOOL_REG_SP]);

    unspool_take_saved(regs, saved, X_REGISTERS);
    unspool_regs_set(regs, UNSPOOL_REG_PC, epc);
    unspool_regs_set(regs, is_supervisor() ? UNSPOOL_REG_SSTATUS : UNSPOOL_REG_MSTATUS, status);
    unspool_regs_set(regs, UNSPOOL_REG_CAUSE, cause);
    unspool_regs_set(regs, UNSPOOL_REG_TVAL, tval);
    unspool_fault_count(reserve, UNSPOOL_EVENT_FAULT, (unspool_sword)cause < 0);
    unspool_fault_report(reserve);
}

static unspool_word vector_with_mode(const char *vectors, unspool_word old)
{
    return UNSPOOL_ADDRESS(vectors) | (old & MODE_IS_CLIC ? old & MODE_BITS : 0);
}

void unspool_fault_install(void)
{
    unspool_word old;

    __asm__ volatile(WITH_CSRS("csrr %0, mtvec") : "=r"(old));
    __asm__ volatile(
        WITH_CSRS("csrw mtvec, %0")::"r"(vector_with_mode(unspool_fault_vectors, old)));
    unspool_fault_level_ = 0;
}

void unspool_fault_install_supervisor(void)
{
    const char *vectors = unspool_fault_vectors_supervisor;
    unspool_word old;

    __asm__ volatile(WITH_CSRS("csrr %0, stvec") : "=r"(old));
    __asm__ volatile(WITH_CSRS("csrw stvec, %0")::"r"(vector_with_mode(vectors, old)));
    unspool_fault_level_ = (uintptr_t)&unspool_fault_level_;
}
