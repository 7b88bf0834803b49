/* What a trigger needs from an x86_64 CPU. port/reserve.h lists it. */
#ifndef UNSPOOL_PORT_CPU_H
#define UNSPOOL_PORT_CPU_H

#include "flat_cpu.h"

static inline unspool_word unspool_cpu_mask(void)
{
    unspool_word flags;

    __asm__ volatile("pushfq; popq %0; cli" : "=r"(flags)::"memory");
    return flags;
}

static inline void unspool_cpu_unmask(unspool_word flags)
{
    __asm__ volatile("pushq %0; popfq" ::"r"(flags) : "memory", "cc");
}

static inline const struct unspool_trigger_ *unspool_cpu_trapped_trigger(const unspool_regs *regs)
{
    return trigger_in(regs, UNSPOOL_REG_RDI, 2);
}

#endif
