/* What a trigger needs from a Cortex-M. port/reserve.h lists it. */
#ifndef UNSPOOL_PORT_CPU_H
#define UNSPOOL_PORT_CPU_H

#include "reserve.h"

#define HAS_MAIN_EXTENSION (__ARM_ARCH_ISA_THUMB >= 2)
#define READ(name, into) __asm__ volatile("mrs %0, " name : "=r"(into))
#define NMI 2

static inline unspool_word current_exception(void)
{
    unspool_word number;

    READ("ipsr", number);
    return number;
}

__attribute__((always_inline)) static inline bool unspool_cpu_is_in_nmi(void)
{
    return current_exception() == NMI;
}

/* Gives PRIMASK in bit 0 and FAULTMASK in bit 1. The second is cleared, since under it a fault
 * locks the CPU up. A caller in NMI may be out of it on its return, so for that one interrupts stay
 * masked. */
__attribute__((always_inline)) static inline unspool_word unspool_cpu_mask(void)
{
    unspool_word primask, faultmask = 0;

    READ("primask", primask);
    __asm__ volatile("cpsid i" ::: "memory");
#if HAS_MAIN_EXTENSION
    READ("faultmask", faultmask);
    __asm__ volatile("cpsie f" ::: "memory");
#endif
    return primask | faultmask << 1 | (__ARM_ARCH > 6 && unspool_cpu_is_in_nmi());
}

__attribute__((always_inline)) static inline void unspool_cpu_unmask(unspool_word mask)
{
#if HAS_MAIN_EXTENSION
    __asm__ volatile("msr faultmask, %0" ::"r"(mask >> 1) : "memory");
#endif
    __asm__ volatile("msr primask, %0" ::"r"(mask & 1) : "memory");
}

/* Unprivileged code reads PRIMASK as zero. */
static inline bool unspool_cpu_can_mask(void)
{
    unspool_word primask;

    READ("primask", primask);
    return primask != 0;
}

/* Every handler runs on MSP, so one that interrupts a dump is on the reserve stack too. */
#define UNSPOOL_CPU_SP_TELLS 1

static inline bool unspool_cpu_interrupts_dump(const unspool_reserve *reserve)
{
    unspool_word msp;

    READ("msp", msp);
    return unspool_is_on_reserve(reserve, msp);
}

void unspool_cpu_complete_fault(unspool_reserve *reserve);
void unspool_cpu_vouch_by_reading(unspool_reserve *reserve);

static inline void unspool_cpu_prepare_walk(unspool_reserve *reserve)
{
    if (!HAS_MAIN_EXTENSION)
        unspool_cpu_vouch_by_reading(reserve);
}

/* An NMI whose source is still asserted comes again as soon as it is left. So if the last event
 * `was_interrupt` too, the handler is not left. */
void unspool_cpu_leave_handler(bool was_interrupt);
const struct unspool_trigger_ *unspool_cpu_trapped_trigger(const unspool_regs *regs);

#endif
