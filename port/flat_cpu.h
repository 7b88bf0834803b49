/* What cpu.h has in common on the architectures whose handlers can take a fault as they are. */
#ifndef UNSPOOL_PORT_FLAT_CPU_H
#define UNSPOOL_PORT_FLAT_CPU_H

#include "reserve.h"

static inline bool unspool_is_under_way(const unspool_reserve *reserve)
{
    return reserve->episode.unfinished - UNSPOOL_NONE_UNFINISHED <= UINT8_MAX;
}

/* Where an entry that is written in C is to put the registers of a fault that happened at `sp`. */
static inline unspool_regs *unspool_place_for_regs(unspool_reserve *reserve, unspool_word sp)
{
    if (unspool_has_reserve() && unspool_is_on_reserve(reserve, sp) &&
        reserve->episode.attempts > 0)
        return unspool_later_regs(reserve);
    reserve->resume = NULL;
    reserve->episode.attempts = reserve->episode.stage = 0;
    return &reserve->regs;
}

static inline bool unspool_cpu_is_in_nmi(void)
{
    return false;
}

static inline bool unspool_cpu_can_mask(void)
{
    return true;
}

/* A handler that cannot be masked may have a stack of its own, so SP does not tell. */
#define UNSPOOL_CPU_SP_TELLS 0

static inline bool unspool_cpu_interrupts_dump(const unspool_reserve *reserve)
{
    return unspool_is_under_way(reserve) ||
           unspool_is_on_reserve(reserve, UNSPOOL_ADDRESS(__builtin_frame_address(0)));
}

static inline void unspool_cpu_complete_fault(unspool_reserve *reserve)
{
    (void)reserve;
}

static inline void unspool_cpu_prepare_walk(unspool_reserve *reserve)
{
    (void)reserve;
}

static inline void unspool_cpu_leave_handler(bool was_interrupt)
{
    (void)was_interrupt;
}

/* Starts `regs` with the first `count` registers, which is at most 32. */
static inline void unspool_take_saved(unspool_regs *regs, const unspool_word *saved, unsigned count)
{
    for (unsigned reg = 0; reg < count; reg++)
        ((volatile unspool_word *)regs->value)[reg] = saved[reg];
    regs->known = UINT32_MAX >> (32 - count);
    regs->pc_is_return_address = false;
}

/* `argument` is the register that has a function's first, and `size` that of the trap's code. */
static inline const struct unspool_trigger_ *trigger_in(const unspool_regs *regs, unsigned argument,
                                                        unspool_word size)
{
    if (regs->value[UNSPOOL_REG_PC] - UNSPOOL_ADDRESS(unspool_fault_trap) >= size)
        return NULL;
    return (const struct unspool_trigger_ *)(uintptr_t)regs->value[argument];
}

#endif
