/* The exception's number and the fault status registers in words. */
#include "text/print.h"

#define FIRST_INTERRUPT 16
#define CFSR_BITS 26
#define CFSR_DACCVIOL_BIT 1
#define HFSR_VECTTBL (1u << 1)
#define HFSR_FORCED (1u << 30)
#define HFSR_DEBUGEVT (1u << 31)

/* Writes one of a list of reasons, and gives what goes before the next. */
static const char *put_reason(const unspool_port *port, const char *separator, const char *reason)
{
    unspool_put(port, separator);
    unspool_put(port, reason);
    return PHRASE_NEXT_REASON;
}

static void put_reasons(const unspool_port *port, const unspool_regs *regs)
{
    unspool_word cfsr = unspool_value_or_zero(regs, UNSPOOL_REG_CFSR);
    unspool_word hfsr = unspool_value_or_zero(regs, UNSPOOL_REG_HFSR);
    const char *separator = PHRASE_FIRST_REASON;
    unspool_word address;

    for (unsigned bit = 0; bit < CFSR_BITS; bit++) {
        const char *reason;

        if (!(cfsr >> bit & 1) || *(reason = unspool_choose(CHOICE_OF_CFSR_BIT, bit)) == '\0')
            continue;
        separator = put_reason(port, separator, reason);
        /* Each address belongs to the bit six below the one that says that it is valid. */
        if ((cfsr & (CFSR_MMARVALID | CFSR_BFARVALID)) >> 6 >> bit & 1 &&
            unspool_regs_get(regs, bit == CFSR_DACCVIOL_BIT ? UNSPOOL_REG_MMFAR : UNSPOOL_REG_BFAR,
                             &address))
            unspool_put_number(port, PHRASE_AT_ADDRESS, address);
    }
    if (hfsr & HFSR_VECTTBL)
        separator = put_reason(port, separator, PHRASE_VECTOR_TABLE);
    if (hfsr & HFSR_DEBUGEVT)
        separator = put_reason(port, separator, PHRASE_DEBUG_EVENT);
    if (hfsr & HFSR_FORCED)
        put_reason(port, separator, PHRASE_ESCALATED);
}

bool unspool_arch_print_cause(const unspool_port *port, const char *prefix,
                              const unspool_regs *regs)
{
    /* Otherwise XPSR is that of the code that was running, and names no cause. */
    bool is_at_entry = unspool_arch_is_trap_return(unspool_value_or_zero(regs, UNSPOOL_REG_PC));
    bool has_status = unspool_has(regs->known, UNSPOOL_REG_CFSR);
    unspool_word number =
        is_at_entry ? unspool_value_or_zero(regs, UNSPOOL_REG_XPSR) & XPSR_EXCEPTION : 0;

    if (!is_at_entry && !has_status)
        return false;
    unspool_put(port, prefix);
    if (number < FIRST_INTERRUPT)
        unspool_put_choice(port, CHOICE_OF_EXCEPTION, number);
    else
        unspool_put_number(port, PHRASE_INTERRUPT, number - FIRST_INTERRUPT);
    put_reasons(port, regs);
    if (has_status)
        unspool_put_number(port, PHRASE_STATUS, regs->value[UNSPOOL_REG_CFSR]);
    return true;
}
