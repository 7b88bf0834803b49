/* The C half of the fault entry: reads the fault's cause and the other stack pointers. */
#include "fault_report.h"

/* A compiler that cannot see the address keeps it in a register, and uses shorter instructions. */
static inline volatile uint32_t *system_control_block(void)
{
    volatile uint32_t *block = (volatile uint32_t *)0xe000ed00;

    __asm__("" : "+r"(block));
    return block;
}

#define SCB(offset) (system_control_block()[(offset) / 4])
#define SCR SCB(0x10)
#define CCR SCB(0x14)
#define CFSR SCB(0x28)
#define HFSR SCB(0x2c)
#define MMFAR SCB(0x34)
#define BFAR SCB(0x38)
#define MPU_CTRL SCB(0x94)
#define FPCCR SCB(0x234)

#define SCR_SLEEPONEXIT 2u
#define CCR_NONBASETHRDENA 1u
#define MPU_ENABLE 1u
#define MPU_HFNMIENA 2u
#define FPCCR_LSPACT 1u
#define EXC_RETURN_ES 1u
#define EXC_RETURN_SPSEL 4u
#define EXC_RETURN_THREAD 8u
#define TO_HANDLER 0xfffffff1u
#define TO_THREAD 0xfffffff9u /* on MSP, with no FP state */
#define TO_NON_SECURE_THREAD 0xffffffb8u
#define XPSR_THUMB (1u << 24)
#define XPSR_EXCEPTION 0x1ffu
#define HARD_FAULT 3
#define FRAME_PC 6
#define FRAME_XPSR 7

#define HAS_MAIN_EXTENSION (__ARM_ARCH_ISA_THUMB >= 2)
#define READ(name, into) __asm__ volatile("mrs %0, " name : "=r"(into))

void unspool_fault_handle(const unspool_word *saved, unspool_word exc_return, unspool_word msp,
                          unspool_word msplim);
/* Returns to its caller by way of an exception return. */
void unspool_fault_leave(unspool_word exc_return, unspool_word xpsr);

static void add_status(unspool_regs *regs)
{
#if HAS_MAIN_EXTENSION
    /* The addresses first: another fault would clear the bits that vouch for them. */
    regs->value[UNSPOOL_REG_MMFAR] = MMFAR;
    regs->value[UNSPOOL_REG_BFAR] = BFAR;
    regs->value[UNSPOOL_REG_CFSR] = CFSR;
    regs->value[UNSPOOL_REG_HFSR] = HFSR;
    regs->known |= 0xfu << UNSPOOL_REG_CFSR; /* all four */
    /* Writing the bits back clears them, so that a fault during the report has only its own. */
    CFSR = regs->value[UNSPOOL_REG_CFSR];
    HFSR = regs->value[UNSPOOL_REG_HFSR];
#else
    (void)regs;
#endif
}

static void add_armv8m_state(unspool_regs *regs, unspool_word exc_return, unspool_word msplim)
{
#if __ARM_ARCH >= 8
    unspool_word value = msplim;

    if (exc_return & EXC_RETURN_SPSEL)
        READ("psplim", value);
    unspool_regs_set(regs, UNSPOOL_REG_SPLIM, value);
    if (!(exc_return & EXC_RETURN_ES))
        return;
    READ("msp_ns", value);
    unspool_regs_set(regs, UNSPOOL_REG_OTHER_MSP, value);
    READ("psp_ns", value);
    unspool_regs_set(regs, UNSPOOL_REG_OTHER_PSP, value);
    READ("control_ns", value);
    unspool_regs_set(regs, UNSPOOL_REG_OTHER_CONTROL, value);
#else
    (void)regs, (void)exc_return, (void)msplim;
#endif
}

static void add_fp_state(unspool_regs *regs)
{
#ifdef __ARM_FP
    unspool_regs_set(regs, UNSPOOL_REG_FPCCR, FPCCR);
    /* Cancels lazy stacking. An FP instruction in a hook would otherwise store the FP registers on
     * the stack that faulted, which may be broken. */
    FPCCR &= ~FPCCR_LSPACT;
#else
    (void)regs;
#endif
}

/* A fault in HardFault locks the CPU up. Outside it, with PRIMASK set, one comes back to the entry.
 * The code goes on privileged, on the same stack, and seeing memory as HardFault did. */
static void leave_hard_fault(unspool_word exc_return, unspool_word msp)
{
    /* After a bad exception return, ARMv7-M leaves that very value in LR. */
    bool is_non_secure = __ARM_ARCH >= 8 && !(exc_return & EXC_RETURN_ES);

    if ((MPU_CTRL & (MPU_ENABLE | MPU_HFNMIENA)) == MPU_ENABLE)
        MPU_CTRL = 0;
    SCR &= ~SCR_SLEEPONEXIT;
#if __ARM_ARCH == 7
    CCR |= CCR_NONBASETHRDENA;
#endif
    __asm__ volatile("msr control, %0; dsb; isb" ::"r"(0) : "memory");
    /* ARMv6-M cannot return to thread mode while another handler is active. If the fault was in
     * one, the code goes on under that handler's exception number. */
    if (__ARM_ARCH == 6 && !(exc_return & EXC_RETURN_THREAD))
        unspool_fault_leave(
            TO_HANDLER, XPSR_THUMB | (((const unspool_word *)msp)[FRAME_XPSR] & XPSR_EXCEPTION));
    else
        unspool_fault_leave(is_non_secure ? TO_NON_SECURE_THREAD : TO_THREAD, XPSR_THUMB);
}

void unspool_fault_handle(const unspool_word *saved, unspool_word exc_return, unspool_word msp,
                          unspool_word msplim)
{
    /* No configuration declares the reserve stack, so a fault on it is read from here. */
    bool is_nested = msp - UNSPOOL_ADDRESS(unspool_reserve_stack) < unspool_reserve_stack_size &&
                     !(exc_return & EXC_RETURN_SPSEL) && unspool_fault_has_begun();
    unspool_word pc = is_nested ? ((const unspool_word *)msp)[FRAME_PC] : exc_return;
    unspool_regs regs;
    unspool_word value;

    READ("psp", value);
    unspool_regs_from_exception(&regs, pc, msp, value);
    for (unsigned i = 0; i < 8; i++)
        regs.value[UNSPOOL_REG_R0 + 4 + i] = saved[i];
    READ("xpsr", regs.value[UNSPOOL_REG_XPSR]);
    add_status(&regs);
    regs.known |= 0xffu << (UNSPOOL_REG_R0 + 4) | 1u << UNSPOOL_REG_XPSR;
    add_armv8m_state(&regs, exc_return, msplim);
    add_fp_state(&regs);
    if ((regs.value[UNSPOOL_REG_XPSR] & XPSR_EXCEPTION) == HARD_FAULT)
        leave_hard_fault(exc_return, msp);
    unspool_fault_report(&regs);
}
