/* mcause and mtval, or scause and stval, in words. */
#include "base/arch.h"

#define CAUSE_INTERRUPT ((unspool_word)1 << (UNSPOOL_WORD_BITS - 1))
/* A CLIC keeps other things in the bits between. */
#define CAUSE_CODE(cause) ((uint32_t)((cause) & 0xfff))

enum {
    ILLEGAL_INSTRUCTION = 2
};

/* Sets of exception codes. */
#define FETCHES (1u << 0 | 1u << 1 | 1u << 12)
#define READS (1u << 4 | 1u << 5 | 1u << 13)
#define WRITES (1u << 6 | 1u << 7 | 1u << 15)

static const char *exception_name(uint32_t code)
{
    switch (code) {
    case 0:
    case 4:
    case 6:
        return "misaligned address";
    case 1:
    case 5:
    case 7:
        return "access fault";
    case ILLEGAL_INSTRUCTION:
        return "illegal instruction";
    case 3:
        return "breakpoint";
    case 8:
    case 9:
    case 10:
    case 11:
        return "environment call";
    case 12:
    case 13:
    case 15:
        return "page fault";
    case 18:
        return "software check";
    case 19:
        return "hardware error";
    default:
        return "exception";
    }
}

static bool is_among(unspool_word cause, uint32_t codes)
{
    return !(cause & CAUSE_INTERRUPT) && CAUSE_CODE(cause) < 32 && codes >> CAUSE_CODE(cause) & 1;
}

bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word cause;

    return unspool_regs_get(regs, UNSPOOL_REG_CAUSE, &cause) && is_among(cause, READS | WRITES) &&
           unspool_regs_get(regs, UNSPOOL_REG_TVAL, address) && *address != 0;
}

static void put_trap_value(const unspool_port *port, unspool_word cause, unspool_word value)
{
    if (is_among(cause, FETCHES))
        unspool_put_address(port, ": fetch from ", value);
    else if (is_among(cause, READS))
        unspool_put_address(port, ": read of ", value);
    else if (is_among(cause, WRITES))
        unspool_put_address(port, ": write to ", value);
    else if (is_among(cause, 1u << ILLEGAL_INSTRUCTION) && value != 0)
        unspool_put_hex(port, ": ", value);
    /* A CPU may write zero in place of any address. */
    if (value == 0 && is_among(cause, FETCHES | READS | WRITES))
        unspool_put(port, " or an unreported address");
}

bool unspool_arch_describe_fault(const unspool_port *port, const char *prefix,
                                 const unspool_regs *regs)
{
    unspool_word cause, value;

    if (!unspool_regs_get(regs, UNSPOOL_REG_CAUSE, &cause))
        return false;
    unspool_put(port, prefix);
    if (cause & CAUSE_INTERRUPT)
        unspool_put_decimal(port, "interrupt ", CAUSE_CODE(cause));
    else
        unspool_put(port, exception_name(CAUSE_CODE(cause)));
    if (unspool_regs_get(regs, UNSPOOL_REG_TVAL, &value))
        put_trap_value(port, cause, value);
    unspool_put_hex(port, " (cause ", cause);
    unspool_put(port, ")");
    return true;
}
