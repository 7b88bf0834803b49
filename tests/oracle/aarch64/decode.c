#include "oracle.h"

instruction_kind classify_instruction(const unspool_regs *regs)
{
    uint32_t instruction = *(const uint32_t *)(uintptr_t)regs->value[UNSPOOL_REG_PC];

    if (instruction >> 26 == 0x25) /* BL */
        return IS_CALL;
    if (instruction >> 25 != 0x6b) /* not a branch to a register */
        return IS_OTHER;
    switch (instruction >> 21 & 7) {
    case 1:
        return IS_CALL;
    case 2:
        return IS_RETURN;
    default:
        return IS_OTHER;
    }
}

unspool_word return_address_of_call(const unspool_regs *regs)
{
    return regs->value[UNSPOOL_REG_LR];
}
