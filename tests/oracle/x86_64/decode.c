#include "oracle.h"

static bool is_prefix(uint8_t byte)
{
    return (byte & 0xf0) == 0x40 || byte == 0x2e || byte == 0x3e ||
           (byte >= 0x64 && byte <= 0x67) || byte == 0xf2 || byte == 0xf3;
}

instruction_kind classify_instruction(const unspool_regs *regs)
{
    const uint8_t *byte = (const uint8_t *)(uintptr_t)regs->value[UNSPOOL_REG_PC];

    while (is_prefix(*byte))
        byte++;
    if (byte[0] == 0xe8 || (byte[0] == 0xff && (byte[1] & 0x38) == 0x10))
        return IS_CALL;
    return byte[0] == 0xc3 || byte[0] == 0xc2 ? IS_RETURN : IS_OTHER;
}

unspool_word return_address_of_call(const unspool_regs *regs)
{
    return *(const unspool_word *)(uintptr_t)regs->value[UNSPOOL_REG_SP];
}

unspool_word bytes_pushed(unspool_word pc, unspool_word drop)
{
    const uint8_t *byte = (const uint8_t *)(uintptr_t)pc;
    bool is_arithmetic = byte[1] == 0x81 || byte[1] == 0x83 || byte[1] == 0x29;
    bool is_move = byte[1] == 0x89 || byte[1] == 0x8d;

    return (byte[0] & 0xf8) == 0x48 && (is_arithmetic || is_move) ? 0 : drop;
}
