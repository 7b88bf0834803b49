/* The vector, the error code and CR2 in words. */
#include "text/print.h"

#define FIRST_INTERRUPT 32
#define VECTORS_WITH_ERROR_CODE 0x60227d00u /* 8, 10 to 14, 17, 21, 29 and 30 */

#define PAGE_FAULT_PRESENT (1u << 0)
#define PAGE_FAULT_WRITE (1u << 1)
#define PAGE_FAULT_RESERVED (1u << 3)
#define PAGE_FAULT_FETCH (1u << 4)

/* The error code marks a fetch only if NX or SMEP is on. */
static const char *access_phrase(const unspool_regs *regs, unspool_word error, unspool_word address)
{
    unspool_word pc;

    if ((error & PAGE_FAULT_FETCH) ||
        (!(error & PAGE_FAULT_WRITE) && unspool_regs_get(regs, UNSPOOL_REG_PC, &pc) &&
         pc == address))
        return PHRASE_FETCH_FROM;
    return error & PAGE_FAULT_WRITE ? PHRASE_WRITE_TO : PHRASE_READ_OF;
}

static const char *page_state(unspool_word error)
{
    if (error & PAGE_FAULT_RESERVED)
        return PHRASE_RESERVED_BIT;
    return error & PAGE_FAULT_PRESENT ? PHRASE_NOT_PERMITTED : PHRASE_NOT_PRESENT;
}

bool unspool_arch_print_cause(const unspool_port *port, const char *prefix,
                              const unspool_regs *regs)
{
    unspool_word vector, error = 0, address;
    bool has_error, has_page_error;

    if (!unspool_regs_get(regs, UNSPOOL_REG_VECTOR, &vector))
        return false;
    has_error = vector < FIRST_INTERRUPT && (VECTORS_WITH_ERROR_CODE >> vector & 1) &&
                unspool_regs_get(regs, UNSPOOL_REG_ERROR_CODE, &error);
    has_page_error = has_error && vector == VECTOR_PAGE_FAULT;

    unspool_put(port, prefix);
    if (vector < FIRST_INTERRUPT)
        unspool_put_choice(port, CHOICE_OF_EXCEPTION, vector);
    else
        unspool_put(port, PHRASE_INTERRUPT);
    if (unspool_arch_fault_address(regs, &address))
        unspool_put_number(
            port, has_page_error ? access_phrase(regs, error, address) : PHRASE_CR2_IS, address);
    unspool_put(port, PHRASE_DETAILS);
    if (has_page_error)
        unspool_put(port, page_state(error));
    unspool_put_number(port, PHRASE_VECTOR, (uint32_t)vector);
    if (has_error)
        unspool_put_number(port, PHRASE_ERROR_CODE, error);
    unspool_put(port, PHRASE_DETAILS_END);
    return true;
}
