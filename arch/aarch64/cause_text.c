/* ESR and FAR in words. */
#include "text/print.h"

#define EC_PC_ALIGNMENT 0x22

#define ESR_STATUS(esr) ((esr) & 0x3f)
#define ESR_WRITE (1u << 6)
#define ESR_CACHE_MAINTENANCE (1u << 8)

static const char *access_phrase(unspool_word esr)
{
    if (esr & ESR_CACHE_MAINTENANCE)
        return PHRASE_MAINTENANCE_OF;
    return esr & ESR_WRITE ? PHRASE_WRITE_TO : PHRASE_READ_OF;
}

bool unspool_arch_print_cause(const unspool_port *port, const char *prefix,
                              const unspool_regs *regs)
{
    unspool_word esr, address;

    if (!unspool_regs_get(regs, UNSPOOL_REG_ESR, &esr))
        return false;
    unspool_put(port, prefix);
    unspool_put_choice(port, CHOICE_OF_EXCEPTION_CLASS, ESR_CLASS(esr));
    if (unspool_arch_fault_address(regs, &address))
        unspool_put_number(port, access_phrase(esr), address);
    else if ((ESR_IS_CLASS(esr, EC_INSTRUCTION_ABORT) || ESR_CLASS(esr) == EC_PC_ALIGNMENT) &&
             !(esr & ESR_FAR_NOT_VALID) && unspool_regs_get(regs, UNSPOOL_REG_FAR, &address))
        unspool_put_number(port, PHRASE_FETCH_FROM, address);

    unspool_put(port, PHRASE_DETAILS);
    if (ESR_IS_CLASS(esr, EC_DATA_ABORT) || ESR_IS_CLASS(esr, EC_INSTRUCTION_ABORT))
        unspool_put_choice(port, CHOICE_OF_ABORT_STATUS, ESR_STATUS(esr));
    unspool_put_number(port, PHRASE_SYNDROME, esr);
    return true;
}
