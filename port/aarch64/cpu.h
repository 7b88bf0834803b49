/* What a trigger needs from an AArch64 CPU. port/reserve.h lists it. */
#ifndef UNSPOOL_PORT_CPU_H
#define UNSPOOL_PORT_CPU_H

#include "flat_cpu.h"

static inline unspool_word unspool_cpu_mask(void)
{
    unspool_word daif;

    __asm__ volatile("mrs %0, daif; msr daifset, #15" : "=r"(daif)::"memory");
    return daif;
}

static inline void unspool_cpu_unmask(unspool_word daif)
{
    __asm__ volatile("msr daif, %0" ::"r"(daif) : "memory");
}

static inline const struct unspool_trigger_ *unspool_cpu_trapped_trigger(const unspool_regs *regs)
{
    return trigger_in(regs, UNSPOOL_REG_X0, 8);
}

#endif
