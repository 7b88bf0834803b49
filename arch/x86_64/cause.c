/* The vector, the error code and CR2 in words. */
#include "base/arch.h"

enum {
    VECTOR_DOUBLE_FAULT = 8,
    VECTOR_PAGE_FAULT = 14,
};

#define VECTORS_WITH_ERROR_CODE 0x60227d00u /* 8, 10 to 14, 17, 21, 29 and 30 */

#define PAGE_FAULT_PRESENT (1u << 0)
#define PAGE_FAULT_WRITE (1u << 1)
#define PAGE_FAULT_RESERVED (1u << 3)
#define PAGE_FAULT_FETCH (1u << 4)

static const char *vector_name(unspool_word vector)
{
    switch (vector) {
    case 0:
        return "divide error";
    case 1:
        return "debug exception";
    case 2:
        return "non-maskable interrupt";
    case 3:
        return "breakpoint";
    case 4:
        return "arithmetic overflow";
    case 5:
        return "bound range exceeded";
    case 6:
        return "invalid opcode";
    case 7:
        return "FP or SIMD is disabled";
    case VECTOR_DOUBLE_FAULT:
        return "double fault";
    case 10:
        return "invalid TSS";
    case 11:
        return "segment not present";
    case 12:
        return "stack-segment fault";
    case 13:
        return "general protection fault";
    case VECTOR_PAGE_FAULT:
        return "page fault";
    case 16:
    case 19:
        return "floating-point exception";
    case 17:
        return "alignment check";
    case 18:
        return "machine check";
    case 21:
        return "control protection fault";
    default:
        return vector < 32 ? "exception" : "interrupt";
    }
}

/* CR2 is stale unless a page fault led to the double fault, but that is the usual way to one. */
bool unspool_arch_fault_address(const unspool_regs *regs, unspool_word *address)
{
    unspool_word vector;

    return unspool_regs_get(regs, UNSPOOL_REG_VECTOR, &vector) &&
           (vector == VECTOR_PAGE_FAULT || vector == VECTOR_DOUBLE_FAULT) &&
           unspool_regs_get(regs, UNSPOOL_REG_CR2, address);
}

/* The error code marks a fetch only if NX or SMEP is on. */
static const char *access_name(const unspool_regs *regs, unspool_word error, unspool_word address)
{
    unspool_word pc;

    if ((error & PAGE_FAULT_FETCH) ||
        (!(error & PAGE_FAULT_WRITE) && unspool_regs_get(regs, UNSPOOL_REG_PC, &pc) &&
         pc == address))
        return ": fetch from ";
    return error & PAGE_FAULT_WRITE ? ": write to " : ": read of ";
}

static const char *page_state(unspool_word error)
{
    if (error & PAGE_FAULT_RESERVED)
        return "reserved bit set, ";
    return error & PAGE_FAULT_PRESENT ? "not permitted, " : "not present, ";
}

bool unspool_arch_describe_fault(const unspool_port *port, const char *prefix,
                                 const unspool_regs *regs)
{
    unspool_word vector, error = 0, address;
    bool has_error, has_page_error;

    if (!unspool_regs_get(regs, UNSPOOL_REG_VECTOR, &vector))
        return false;
    has_error = vector < 32 && (VECTORS_WITH_ERROR_CODE >> vector & 1) &&
                unspool_regs_get(regs, UNSPOOL_REG_ERROR_CODE, &error);
    has_page_error = has_error && vector == VECTOR_PAGE_FAULT;

    unspool_put(port, prefix);
    unspool_put(port, vector_name(vector));
    if (unspool_arch_fault_address(regs, &address))
        unspool_put_address(port, has_page_error ? access_name(regs, error, address) : ": CR2 is ",
                            address);
    unspool_put(port, " (");
    if (has_page_error)
        unspool_put(port, page_state(error));
    unspool_put_decimal(port, "vector ", (uint32_t)vector);
    if (has_error)
        unspool_put_hex(port, ", error code ", error);
    unspool_put(port, ")");
    return true;
}
