/* ESR and FAR in words. */
#include "base/arch.h"

enum {
    EC_INSTRUCTION_ABORT = 0x20, /* from a lower level; plus one from the same level */
    EC_PC_ALIGNMENT = 0x22,
    EC_DATA_ABORT = 0x24,
    EC_WATCHPOINT = 0x34,
};

#define ESR_STATUS(esr) ((unsigned)((esr) & 0x3f))
#define ESR_WRITE (1u << 6)
#define ESR_CACHE_MAINTENANCE (1u << 8)
#define ESR_FAR_NOT_VALID (1u << 10)

static const char *class_name(unsigned class)
{
    switch (class) {
    case 0x00:
        return "undefined instruction";
    case 0x01:
        return "trapped WFI or WFE";
    case 0x07:
        return "FP or SIMD is disabled";
    case 0x0d:
        return "branch target exception";
    case 0x0e:
        return "illegal execution state";
    case 0x11:
    case EC_SVC:
        return "supervisor call";
    case 0x12:
    case EC_HVC:
        return "hypervisor call";
    case 0x13:
    case 0x17:
        return "secure monitor call";
    case 0x18:
        return "trapped system register access";
    case 0x19:
        return "SVE is disabled";
    case 0x1c:
        return "pointer authentication failure";
    case EC_INSTRUCTION_ABORT:
    case EC_INSTRUCTION_ABORT + 1:
        return "instruction abort";
    case EC_PC_ALIGNMENT:
        return "PC alignment fault";
    case EC_DATA_ABORT:
    case EC_DATA_ABORT + 1:
        return "data abort";
    case 0x26:
        return "SP alignment fault";
    case 0x28:
    case 0x2c:
        return "floating-point exception";
    case 0x2f:
        return "SError, so the PC may be past the cause";
    case 0x30:
    case 0x31:
    case 0x38:
    case 0x3c:
        return "breakpoint";
    case 0x32:
    case 0x33:
        return "single step";
    case EC_WATCHPOINT:
    case EC_WATCHPOINT + 1:
        return "watchpoint";
    default:
        return "exception";
    }
}

/* The low two bits of the first four kinds are the level of the translation table. */
static const char *status_name(unsigned status)
{
    switch (status < 0x10 ? status & ~3u : status) {
    case 0x00:
        return "address size fault, ";
    case 0x04:
        return "translation fault, ";
    case 0x08:
        return "access flag fault, ";
    case 0x0c:
        return "permission fault, ";
    case 0x10:
        return "external abort, ";
    case 0x11:
        return "tag check fault, ";
    case 0x18:
        return "parity or ECC error, ";
    case 0x21:
        return "alignment fault, ";
    default:
        return "";
    }
}

static bool is_class(unspool_word esr, unsigned class)
{
    return (ESR_CLASS(esr) & ~1u) == class;
}

bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word esr;

    return unspool_regs_get(regs, UNSPOOL_REG_ESR, &esr) &&
           (is_class(esr, EC_DATA_ABORT) || is_class(esr, EC_WATCHPOINT)) &&
           !(esr & ESR_FAR_NOT_VALID) && unspool_regs_get(regs, UNSPOOL_REG_FAR, address);
}

static const char *access_name(unspool_word esr)
{
    if (esr & ESR_CACHE_MAINTENANCE)
        return ": cache maintenance of ";
    return esr & ESR_WRITE ? ": write to " : ": read of ";
}

bool unspool_arch_describe_fault(const unspool_port *port, const char *prefix,
                                 const unspool_regs *regs)
{
    unspool_word esr, address;

    if (!unspool_regs_get(regs, UNSPOOL_REG_ESR, &esr))
        return false;
    unspool_put(port, prefix);
    unspool_put(port, class_name(ESR_CLASS(esr)));
    if (unspool_arch_fault_address(regs, &address))
        unspool_put_address(port, access_name(esr), address);
    else if ((is_class(esr, EC_INSTRUCTION_ABORT) || ESR_CLASS(esr) == EC_PC_ALIGNMENT) &&
             !(esr & ESR_FAR_NOT_VALID) && unspool_regs_get(regs, UNSPOOL_REG_FAR, &address))
        unspool_put_address(port, ": fetch from ", address);

    unspool_put(port, " (");
    if (is_class(esr, EC_DATA_ABORT) || is_class(esr, EC_INSTRUCTION_ABORT))
        unspool_put(port, status_name(ESR_STATUS(esr)));
    unspool_put_hex(port, "ESR ", esr);
    unspool_put(port, ")");
    return true;
}
