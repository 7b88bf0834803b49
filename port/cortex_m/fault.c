/* The C half of the fault entry: reads the fault's cause and the other stack pointers. */
#include "cpu.h"
#include "fpu.h"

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
#define SFSR SCB(0xe4)
#define SFAR SCB(0xe8)
#define FPCCR SCB(0x234)
/* Secure code sees the Non-secure bank this far above its own. */
#define CFSR_NS SCB(0x20028)
#define MMFAR_NS SCB(0x20034)

#define SCR_SLEEPONEXIT 2u
#define CCR_NONBASETHRDENA 1u
#define CFSR_MMARVALID (1u << 7)
#define CFSR_STACKING 0x101010u /* STKOF, STKERR and MSTKERR */
#define CONTROL_SPSEL (1u << 1)
#define TT_SECURE (1u << 22)
#define MPU_ENABLE 1u
#define MPU_HFNMIENA 2u
#define FPCCR_LSPACT 1u
#define EXC_RETURN_ES 1u
#define EXC_RETURN_SPSEL 4u
#define EXC_RETURN_THREAD 8u
#define EXC_RETURN_S 0x40u
#define TO_HANDLER 0xfffffff1u
#define TO_THREAD 0xfffffff9u /* on MSP, with no FP state */
#define TO_NON_SECURE_THREAD 0xffffffb8u
#define XPSR_THUMB (1u << 24)
#define HARD_FAULT 3
#define LAST_FAULT 7
#define PEND_SV 14
#define FRAME_R0 0
#define FRAME_PC 6
#define FRAME_XPSR 7

/* The assembly has stored R4 to R11, SP, PC and XPSR, and EXC_RETURN in LR's place. */
#define STORED                                                                                     \
    (0xffu << (UNSPOOL_REG_R0 + 4) | 1u << UNSPOOL_REG_SP | 1u << UNSPOOL_REG_PC |                 \
     1u << UNSPOOL_REG_XPSR)
#define STATUS_REGISTERS (HAS_MAIN_EXTENSION ? 0xfu << UNSPOOL_REG_CFSR : 0) /* up to BFAR */
#define EXC_RETURN(regs) ((regs)->value[UNSPOOL_REG_LR])
#define VOUCHER(regs) ((regs)->value[UNSPOOL_REG_R0 + 12])

_Static_assert(offsetof(unspool_reserve, episode) == 4 && offsetof(unspool_reserve, regs) == 12 &&
                   offsetof(unspool_regs, value) == 8 && UNSPOOL_REG_SPLIM == 26 &&
                   offsetof(unspool_fault_setup, dumper_) == 8,
               "fault_entry.S has these offsets");

void unspool_fault_handle(unspool_reserve *reserve, unspool_regs *regs);
/* Returns to its caller by way of an exception return. */
void unspool_fault_leave(unspool_word exc_return, unspool_word xpsr);

/* Secure code handles a fault of Non-secure code. */
static bool is_from_non_secure(const unspool_regs *regs)
{
    return __ARM_ARCH >= 8 && (EXC_RETURN(regs) & (EXC_RETURN_ES | EXC_RETURN_S)) == EXC_RETURN_ES;
}

static void add_status(unspool_regs *regs)
{
#if HAS_MAIN_EXTENSION
    /* The addresses first: another fault would clear the bits that vouch for them. */
    regs->value[UNSPOOL_REG_MMFAR] = MMFAR;
    regs->value[UNSPOOL_REG_BFAR] = BFAR;
    regs->value[UNSPOOL_REG_CFSR] = CFSR;
    regs->value[UNSPOOL_REG_HFSR] = HFSR;
#else
    (void)regs;
#endif
}

/* Writing the bits back clears them, so that a fault during the report has only its own. */
static void clear_status(void)
{
#if HAS_MAIN_EXTENSION
    CFSR = CFSR;
    HFSR = HFSR;
#if __ARM_ARCH >= 8
    SFSR = SFSR;
#endif
#endif
}

#if __ARM_ARCH >= 8
static bool is_secure_memory(unspool_word address)
{
    unspool_word attributes;

    __asm__ volatile("tt %0, %1" : "=r"(attributes) : "r"(address));
    return attributes & TT_SECURE;
}

/* A Non-secure SP may lead into Secure memory, where nothing was pushed. No status tells that for
 * certain, and a Cortex-M23 has none. Without the other state's CONTROL, the walk stays out. */
static void check_non_secure_frame(unspool_regs *regs)
{
    bool is_on_psp = regs->value[UNSPOOL_REG_OTHER_CONTROL] & CONTROL_SPSEL &&
                     EXC_RETURN(regs) & EXC_RETURN_THREAD;
    unspool_word frame = regs->value[is_on_psp ? UNSPOOL_REG_OTHER_PSP : UNSPOOL_REG_OTHER_MSP];

    if (is_secure_memory(frame) || is_secure_memory(frame + 4 * FRAME_XPSR))
        regs->known &= ~(1u << UNSPOOL_REG_OTHER_CONTROL);
}

/* The stack limits, and the bits of CFSR for the MPU and for usage faults, are banked. A
 * Non-secure stack overflow shows only in that state's bank. */
static void add_security_status(unspool_regs *regs)
{
#if HAS_MAIN_EXTENSION
    unspool_word sfar = SFAR, sfsr = SFSR, mmfar = MMFAR_NS, cfsr = CFSR_NS;

    if (sfsr != 0) {
        unspool_regs_set(regs, UNSPOOL_REG_SFSR, sfsr);
        unspool_regs_set(regs, UNSPOOL_REG_SFAR, sfar);
    }
    if (!is_from_non_secure(regs))
        return;
    regs->value[UNSPOOL_REG_CFSR] |= cfsr;
    if (cfsr & CFSR_MMARVALID)
        regs->value[UNSPOOL_REG_MMFAR] = mmfar;
    if (regs->value[UNSPOOL_REG_OTHER_CONTROL] & CONTROL_SPSEL &&
        EXC_RETURN(regs) & EXC_RETURN_THREAD)
        READ("psplim_ns", regs->value[UNSPOOL_REG_SPLIM]);
    else
        READ("msplim_ns", regs->value[UNSPOOL_REG_SPLIM]);
#else
    (void)regs;
#endif
}
#endif

/* The assembly has stored MSPLIM. */
static void add_armv8m_state(unspool_regs *regs)
{
#if __ARM_ARCH >= 8
    if (!(~EXC_RETURN(regs) & (EXC_RETURN_SPSEL | EXC_RETURN_THREAD)))
        READ("psplim", regs->value[UNSPOOL_REG_SPLIM]);
    regs->known |= 1u << UNSPOOL_REG_SPLIM;
    if (!(EXC_RETURN(regs) & EXC_RETURN_ES))
        return;
    READ("msp_ns", regs->value[UNSPOOL_REG_OTHER_MSP]);
    READ("psp_ns", regs->value[UNSPOOL_REG_OTHER_PSP]);
    READ("control_ns", regs->value[UNSPOOL_REG_OTHER_CONTROL]);
    regs->known |= 7u << UNSPOOL_REG_OTHER_MSP; /* all three */
    add_security_status(regs);
    if (is_from_non_secure(regs))
        check_non_secure_frame(regs);
#else
    (void)regs;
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

/* It changes nothing that it reads, so after an NMI it can be done again. */
static __attribute__((noinline)) void complete_regs(unspool_regs *regs)
{
    regs->known = STORED | 1u << UNSPOOL_REG_PSP | STATUS_REGISTERS;
    regs->pc_is_return_address = true;
    READ("psp", regs->value[UNSPOOL_REG_PSP]);
    add_status(regs);
    add_armv8m_state(regs);
    add_fp_state(regs);
    /* CFSR says whether the frame was pushed, and the walk heeds that. */
    VOUCHER(regs) = HAS_MAIN_EXTENSION ? UNSPOOL_FRAME_IS_PUSHED_ : 0;
}

static const volatile unspool_word *frame_of(const unspool_regs *regs)
{
    bool is_on_psp = !(~EXC_RETURN(regs) & (EXC_RETURN_SPSEL | EXC_RETURN_THREAD));

    return (const volatile unspool_word *)regs->value[is_on_psp ? UNSPOOL_REG_PSP : UNSPOOL_REG_SP];
}

/* With no CFSR, only a read tells whether the frame could be pushed. If it faults, the attempt
 * starts again without the frame. That is not counted, since it had done nothing yet. */
void unspool_cpu_vouch_by_reading(unspool_reserve *reserve)
{
    unspool_regs *regs = &reserve->regs;

    if (is_from_non_secure(regs) || VOUCHER(regs) != 0)
        return;
    if (reserve->episode.attempts > 1 && !reserve->episode.is_by_interrupt) {
        VOUCHER(regs) = ~UNSPOOL_FRAME_IS_PUSHED_;
        reserve->episode.attempts--;
        return;
    }
    (void)frame_of(regs)[FRAME_R0];
    (void)frame_of(regs)[FRAME_XPSR];
    VOUCHER(regs) = UNSPOOL_FRAME_IS_PUSHED_;
}

static unspool_word exc_return_to_thread(void)
{
#if __ARM_ARCH >= 8
    if (!is_secure_memory(UNSPOOL_ADDRESS(unspool_fault_leave)))
        return TO_NON_SECURE_THREAD;
#endif
    return TO_THREAD;
}

/* A fault in HardFault or NMI locks the CPU up. Outside them, with PRIMASK set, one comes back to
 * the entry. The code goes on privileged, on the same stack, and seeing memory as it did. */
static inline __attribute__((always_inline)) void
leave_handler(unspool_word exception, unspool_word exc_return, unspool_word xpsr)
{
    if (exception <= HARD_FAULT && !(MPU_CTRL & MPU_HFNMIENA))
        MPU_CTRL &= ~MPU_ENABLE;
    SCR &= ~SCR_SLEEPONEXIT;
#if __ARM_ARCH == 7
    CCR |= CCR_NONBASETHRDENA;
#endif
    __asm__ volatile("msr control, %0; dsb; isb" ::"r"(0) : "memory");
    unspool_fault_leave(exc_return, xpsr);
}

void unspool_cpu_complete_fault(unspool_reserve *reserve)
{
    if (reserve->episode.attempts == 0 && !reserve->resume)
        complete_regs(&reserve->regs);
}

/* ARMv6-M may return to thread mode only if no other handler is active, and from here there is no
 * telling. */
void unspool_cpu_leave_handler(bool was_interrupt)
{
    if (__ARM_ARCH > 6 && unspool_cpu_is_in_nmi() && !was_interrupt)
        leave_handler(NMI, exc_return_to_thread(), XPSR_THUMB);
}

const struct unspool_trigger_ *unspool_cpu_trapped_trigger(const unspool_regs *regs)
{
    bool is_pushed = VOUCHER(regs) == UNSPOOL_FRAME_IS_PUSHED_ && !is_from_non_secure(regs) &&
                     !(HAS_MAIN_EXTENSION && regs->value[UNSPOOL_REG_CFSR] & CFSR_STACKING);

    if (!is_pushed || (frame_of(regs)[FRAME_PC] | 1) != UNSPOOL_ADDRESS(unspool_fault_trap))
        return NULL;
    return (const struct unspool_trigger_ *)frame_of(regs)[FRAME_R0];
}

/* `regs` are the reserve's, or those of a later event. The status registers are cleared only once
 * the attempt is counted: until then an NMI's attempt would read them again. */
void unspool_fault_handle(unspool_reserve *reserve, unspool_regs *regs)
{
    unspool_word exception = current_exception();
    bool stays_in_handler = __ARM_ARCH == 6 && !(EXC_RETURN(regs) & EXC_RETURN_THREAD);
    bool is_later = regs != &reserve->regs;
    bool is_interrupt = exception - HARD_FAULT > LAST_FAULT - HARD_FAULT;
    bool is_repeated = is_interrupt && reserve->episode.is_by_interrupt;

    unspool_cpu_complete_fault(reserve);
    if (is_later)
        complete_regs(regs);
    unspool_fault_count(reserve, UNSPOOL_EVENT_FAULT, is_interrupt);
    clear_status();

    /* ARMv6-M cannot return to thread mode while another handler is active. If the fault was in
     * one, the code goes on as a handler. The return takes any exception number but zero, and the
     * true one is on a stack that may have overflowed, where a read would lock the CPU up. */
    if (!is_repeated)
        leave_handler(exception, stays_in_handler ? TO_HANDLER : exc_return_to_thread(),
                      XPSR_THUMB | (stays_in_handler ? PEND_SV : 0));
    unspool_fault_report(reserve);
}
