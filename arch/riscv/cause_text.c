/* mcause and mtval, or scause and stval, in words. */
#include "text/print.h"

#define CAUSE_ILLEGAL_INSTRUCTION (1u << 2)

static void put_trap_value(const unspool_port *port, unspool_word cause, unspool_word value)
{
    if (unspool_is_cause_among(cause, CAUSE_FETCHES | CAUSE_READS | CAUSE_WRITES)) {
        unspool_put_number(port, unspool_choose(CHOICE_OF_ACCESS, CAUSE_CODE(cause)), value);
        /* A CPU may write zero in place of any address. */
        if (value == 0)
            unspool_put(port, PHRASE_UNREPORTED);
    } else if (unspool_is_cause_among(cause, CAUSE_ILLEGAL_INSTRUCTION) && value != 0) {
        unspool_put_number(port, PHRASE_INSTRUCTION, value);
    }
}

bool unspool_arch_print_cause(const unspool_port *port, const char *prefix,
                              const unspool_regs *regs)
{
    unspool_word cause, value;

    if (!unspool_regs_get(regs, UNSPOOL_REG_CAUSE, &cause))
        return false;
    unspool_put(port, prefix);
    if (cause & CAUSE_INTERRUPT)
        unspool_put_number(port, PHRASE_INTERRUPT, CAUSE_CODE(cause));
    else
        unspool_put_choice(port, CHOICE_OF_EXCEPTION, CAUSE_CODE(cause));
    if (unspool_regs_get(regs, UNSPOOL_REG_TVAL, &value))
        put_trap_value(port, cause, value);
    unspool_put_number(port, PHRASE_CAUSE_REGISTER, cause);
    return true;
}
