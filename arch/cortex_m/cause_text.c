/* The exception's number and the fault status registers in words. */
#include "text/print.h"

#define SFSR_BITS 8
#define CFSR_BITS 26
#define CFSR_DACCVIOL_BIT 1
#define HFSR_VECTTBL_BIT 1
#define HFSR_FORCED_BIT 30
#define HFSR_DEBUGEVT_BIT 31

/* As a set of CHOICE_OF_REASON's numbers: CFSR's bits, and three of HFSR's above them. */
static unspool_word reasons_of(unspool_word cfsr, unspool_word hfsr)
{
    unspool_word hard = (hfsr >> HFSR_VECTTBL_BIT & 1) + 2 * (hfsr >> HFSR_DEBUGEVT_BIT) +
                        4 * (hfsr >> HFSR_FORCED_BIT & 1);

    return cfsr % (1u << CFSR_BITS) | hard << CFSR_BITS;
}

/* Returns what separates the next reason from these. */
static const char *put_security_reasons(const unspool_port *port, const unspool_regs *regs,
                                        unspool_word sfsr)
{
    const char *separator = PHRASE_FIRST_REASON;

    for (unsigned bit = 0; bit < SFSR_BITS; bit++) {
        if (!unspool_has(sfsr & ~SFSR_SFARVALID, bit))
            continue;
        unspool_put(port, separator);
        unspool_put_choice(port, CHOICE_OF_SECURITY_REASON, bit);
        separator = PHRASE_NEXT_REASON;
        if (sfsr & SFSR_SFARVALID && unspool_has(SFSR_AUVIOL | SFSR_LSPERR, bit) &&
            unspool_has(regs->known, UNSPOOL_REG_SFAR))
            unspool_put_number(port, PHRASE_AT_ADDRESS, regs->value[UNSPOOL_REG_SFAR]);
    }
    return separator;
}

static void put_reasons(const unspool_port *port, const unspool_regs *regs, unspool_word cfsr,
                        const char *separator)
{
    unspool_word left = reasons_of(cfsr, unspool_value_or_zero(regs, UNSPOOL_REG_HFSR));

    for (; left != 0; left &= left - 1) {
        unsigned bit = unspool_arch_lowest(left);
        const char *reason = unspool_choose(CHOICE_OF_REASON, bit);
        unsigned address = bit == CFSR_DACCVIOL_BIT ? UNSPOOL_REG_MMFAR : UNSPOOL_REG_BFAR;

        if (*reason == '\0')
            continue;
        unspool_put(port, separator);
        unspool_put(port, reason);
        separator = PHRASE_NEXT_REASON;
        /* Each address belongs to the bit six below the one that says that it is valid. */
        if (unspool_has((cfsr & (CFSR_MMARVALID | CFSR_BFARVALID)) >> 6, bit) &&
            unspool_has(regs->known, address))
            unspool_put_number(port, PHRASE_AT_ADDRESS, regs->value[address]);
    }
}

bool unspool_arch_print_cause(const unspool_port *port, const char *prefix,
                              const unspool_regs *regs)
{
    unspool_word number = 0, cfsr = unspool_value_or_zero(regs, UNSPOOL_REG_CFSR);
    unspool_word sfsr = MAY_BE_ARMV8M ? unspool_value_or_zero(regs, UNSPOOL_REG_SFSR) : 0;

    /* Anywhere but at a handler's entry, XPSR is the running code's, and names no cause. */
    if (unspool_arch_is_trap_return(unspool_value_or_zero(regs, UNSPOOL_REG_PC)))
        number = unspool_value_or_zero(regs, UNSPOOL_REG_XPSR) & XPSR_EXCEPTION;
    else if (!unspool_has(regs->known, UNSPOOL_REG_CFSR))
        return false;
    unspool_put(port, prefix);
    if (number < FIRST_INTERRUPT)
        unspool_put_choice(port, CHOICE_OF_EXCEPTION, number);
    else
        unspool_put_number(port, PHRASE_INTERRUPT, number - FIRST_INTERRUPT);
    put_reasons(port, regs, cfsr,
                sfsr ? put_security_reasons(port, regs, sfsr) : PHRASE_FIRST_REASON);
    if (unspool_has(regs->known, UNSPOOL_REG_CFSR))
        unspool_put_number(port, PHRASE_STATUS, cfsr);
    if (sfsr)
        unspool_put_number(port, PHRASE_SECURITY_STATUS, sfsr);
    return true;
}
