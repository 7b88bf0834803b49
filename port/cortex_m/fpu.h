/* The FPU's registers, for a dump that copies the stack. This is part of fault.c: the linker would
 * not take an object of its own from the archive, since the library has a weak default. */
#ifndef UNSPOOL_PORT_FPU_H
#define UNSPOOL_PORT_FPU_H

#include "cpu.h"

#ifdef __ARM_FP

#define FPU_CPACR (*(volatile uint32_t *)0xe000ed88)
#define FPU_FPCCR (*(volatile uint32_t *)0xe000ef34)
#define FPU_FPCAR (*(volatile uint32_t *)0xe000ef38)

#define CPACR_PRIVILEGED_ACCESS (1u << 20)
#define FPCCR_IS_LAZY 1u /* LSPACT */
#define FPCCR_ASPEN (1u << 31)
#define CONTROL_FP_ACTIVE (__ARM_ARCH >= 8 ? 0xcu : 4u) /* FPCA, and for Secure code SFPA */
#define STACKED_FLOATS_SIZE 72u
/* How much further down its stack a trigger has gone since it captured its registers. */
#define TRIGGER_DEPTH 256u

/* The entry has cleared CONTROL, and with ASPEN any FP instruction since would show there. A second
 * attempt has cleared it again. And a trigger may have been given some other task's registers. */
static bool is_fpu_untouched(const unspool_regs *event)
{
    const unspool_reserve *reserve = unspool_own_reserve();
    unspool_word control, psp;

    READ("control", control);
    READ("psp", psp);
    return control == 0 && unspool_cpu_interrupts_dump(reserve) && reserve->episode.attempts == 1 &&
           event->known >> UNSPOOL_REG_PSP & 1 &&
           event->value[UNSPOOL_REG_PSP] - psp <= TRIGGER_DEPTH &&
           FPU_CPACR & CPACR_PRIVILEGED_ACCESS && FPU_FPCCR & FPCCR_ASPEN;
}

unspool_word unspool_read_fpu_(const unspool_regs *event, unspool_word *bank)
{
    unspool_word fpccr;

    if (!is_fpu_untouched(event))
        return 0;
    fpccr = event->known >> UNSPOOL_REG_FPCCR & 1 ? event->value[UNSPOOL_REG_FPCCR] : FPU_FPCCR;
    /* Were the context not active, the first instruction would begin a new one and reset FPSCR. */
    __asm__ volatile("msr control, %[active]; isb\n\t"
                     "vstmia %[bank], {s0-s31}\n\t"
                     "vmrs %[status], fpscr\n\t"
                     "msr control, %[zero]; isb"
                     : [status] "=&r"(bank[32])
                     : [bank] "r"(bank), [active] "r"(CONTROL_FP_ACTIVE), [zero] "r"(0)
                     : "memory");
    return fpccr & FPCCR_IS_LAZY ? FPU_FPCAR + STACKED_FLOATS_SIZE : 1;
}

#endif
#endif
