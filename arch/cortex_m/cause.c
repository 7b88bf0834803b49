/* The exception's number and the fault status registers in words. */
#include "base/arch.h"

#define CFSR_MMARVALID (1u << 7)
#define CFSR_BFARVALID (1u << 15)
#define CFSR_MEMMANAGE 0xffu
#define HFSR_VECTTBL (1u << 1)
#define HFSR_FORCED (1u << 30)
#define HFSR_DEBUGEVT (1u << 31)
#define FIRST_INTERRUPT 16

enum {
    EXCEPTION_NMI = 2,
    EXCEPTION_HARD_FAULT,
    EXCEPTION_MEMMANAGE,
    EXCEPTION_BUS_FAULT,
    EXCEPTION_USAGE_FAULT,
    EXCEPTION_SECURE_FAULT
};

/* One for each bit of CFSR, from bit 0. */
static const char status_names[] = "fetch forbidden by the MPU\0"
                                   "access forbidden by the MPU\0"
                                   "\0"
                                   "MPU fault on unstacking\0"
                                   "MPU fault on stacking\0"
                                   "MPU fault on lazy FP stacking\0"
                                   "\0"
                                   "\0"
                                   "bus error on fetch\0"
                                   "bus error\0"
                                   "imprecise bus error, so the PC is only near the cause\0"
                                   "bus error on unstacking\0"
                                   "bus error on stacking\0"
                                   "bus error on lazy FP stacking\0"
                                   "\0"
                                   "\0"
                                   "undefined instruction\0"
                                   "jump to an address without the Thumb bit\0"
                                   "invalid EXC_RETURN\0"
                                   "the FPU or a coprocessor is disabled\0"
                                   "stack limit reached\0"
                                   "\0"
                                   "\0"
                                   "\0"
                                   "unaligned access\0"
                                   "division by zero";

static unspool_word value_of(const unspool_regs *regs, unsigned reg)
{
    unspool_word value = 0;

    unspool_regs_get(regs, reg, &value);
    return value;
}

static void put_exception(const unspool_port *port, unspool_word number)
{
    switch (number) {
    case EXCEPTION_NMI:
        unspool_put(port, "NMI");
        break;
    case EXCEPTION_HARD_FAULT:
        unspool_put(port, "hard fault");
        break;
    case EXCEPTION_MEMMANAGE:
        unspool_put(port, "memory management fault");
        break;
    case EXCEPTION_BUS_FAULT:
        unspool_put(port, "bus fault");
        break;
    case EXCEPTION_USAGE_FAULT:
        unspool_put(port, "usage fault");
        break;
    case EXCEPTION_SECURE_FAULT:
        unspool_put(port, "secure fault");
        break;
    case 0: /* not given */
        unspool_put(port, "fault");
        break;
    default:
        if (number < FIRST_INTERRUPT)
            unspool_put_decimal(port, "exception ", number);
        else
            unspool_put_decimal(port, "interrupt ", number - FIRST_INTERRUPT);
        break;
    }
}

/* Writes one of a list of causes. */
static void put_cause(const unspool_port *port, const char **separator, const char *text)
{
    unspool_put(port, *separator);
    unspool_put(port, text);
    *separator = "; ";
}

static void put_causes(const unspool_port *port, const unspool_regs *regs)
{
    unspool_word cfsr = value_of(regs, UNSPOOL_REG_CFSR), hfsr = value_of(regs, UNSPOOL_REG_HFSR);
    const char *name = status_names, *separator = ": ";
    unspool_word address;

    for (unspool_word bit = 1; name < status_names + sizeof status_names; bit <<= 1) {
        if (cfsr & bit && *name != '\0')
            put_cause(port, &separator, name);
        /* Each address belongs to the bit six below the one that says that it is valid. */
        if (cfsr & bit << 6 & (CFSR_MMARVALID | CFSR_BFARVALID) && cfsr & bit &&
            unspool_regs_get(regs, bit & CFSR_MEMMANAGE ? UNSPOOL_REG_MMFAR : UNSPOOL_REG_BFAR,
                             &address))
            unspool_put_address(port, " at ", address);
        while (*name++ != '\0')
            ;
    }
    if (hfsr & HFSR_VECTTBL)
        put_cause(port, &separator, "bus error on reading the vector table");
    if (hfsr & HFSR_DEBUGEVT)
        put_cause(port, &separator, "breakpoint with no debugger");
    if (hfsr & HFSR_FORCED)
        put_cause(port, &separator, "escalated");
}

bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word cfsr = value_of(regs, UNSPOOL_REG_CFSR);

    if (cfsr & CFSR_STKOF && unspool_regs_get(regs, UNSPOOL_REG_SPLIM, address)) {
        *address -= UNSPOOL_WORD_SIZE; /* or lower */
        return true;
    }
    return (cfsr & CFSR_MMARVALID && unspool_regs_get(regs, UNSPOOL_REG_MMFAR, address)) ||
           (cfsr & CFSR_BFARVALID && unspool_regs_get(regs, UNSPOOL_REG_BFAR, address));
}

bool unspool_arch_describe_fault(const unspool_port *port, const char *prefix,
                                 const unspool_regs *regs)
{
    /* Otherwise XPSR is that of the code that was running, and names no cause. */
    bool is_at_entry = unspool_arch_is_trap_return(value_of(regs, UNSPOOL_REG_PC));
    bool has_status = unspool_has(regs->known, UNSPOOL_REG_CFSR);

    if (!is_at_entry && !has_status)
        return false;
    unspool_put(port, prefix);
    put_exception(port, is_at_entry ? value_of(regs, UNSPOOL_REG_XPSR) & XPSR_EXCEPTION : 0);
    put_causes(port, regs);
    if (has_status) {
        unspool_put_hex(port, " (CFSR ", regs->value[UNSPOOL_REG_CFSR]);
        unspool_put(port, ")");
    }
    return true;
}
