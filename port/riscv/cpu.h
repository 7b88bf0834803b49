/* What a trigger needs from a RISC-V hart. port/reserve.h lists it. */
#ifndef UNSPOOL_PORT_CPU_H
#define UNSPOOL_PORT_CPU_H

#include "flat_cpu.h"

#define WITH_CSRS(instruction) ".option push\n.option arch, +zicsr\n" instruction "\n.option pop"
#define MSTATUS_MIE 8u
#define SSTATUS_SIE 2u

/* No instruction tells the mode without a trap. This holds its own address once the supervisor's
 * entry has been installed or has run, or if <unspool/vectors.h> has described a supervisor's trap.
 */
extern volatile uintptr_t unspool_fault_level_;

static inline bool is_supervisor(void)
{
    return unspool_fault_level_ == (uintptr_t)&unspool_fault_level_;
}

static inline unspool_word unspool_cpu_mask(void)
{
    unspool_word status;

    if (is_supervisor()) {
        __asm__ volatile(WITH_CSRS("csrrc %0, sstatus, %1")
                         : "=r"(status)
                         : "r"(SSTATUS_SIE)
                         : "memory");
        return status & SSTATUS_SIE;
    }
    __asm__ volatile(WITH_CSRS("csrrc %0, mstatus, %1")
                     : "=r"(status)
                     : "r"(MSTATUS_MIE)
                     : "memory");
    return status & MSTATUS_MIE;
}

static inline void unspool_cpu_unmask(unspool_word enable)
{
    if (enable == SSTATUS_SIE)
        __asm__ volatile(WITH_CSRS("csrs sstatus, %0")::"r"(enable) : "memory");
    else if (enable == MSTATUS_MIE)
        __asm__ volatile(WITH_CSRS("csrs mstatus, %0")::"r"(enable) : "memory");
}

static inline const struct unspool_trigger_ *unspool_cpu_trapped_trigger(const unspool_regs *regs)
{
    return trigger_in(regs, UNSPOOL_REG_X0 + 10, 12);
}

#endif
