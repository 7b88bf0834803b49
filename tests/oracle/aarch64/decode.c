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

unspool_word bytes_pushed(unspool_word pc, unspool_word drop)
{
    uint32_t instruction = *(const uint32_t *)(uintptr_t)pc;
    bool is_pair = !(instruction >> 28 & 1), is_vector = instruction >> 26 & 1;

    (void)drop;
    if ((instruction & 0x0a000000) != 0x08000000) /* no load or store */
        return 0;
    return (is_vector ? 16u : 8u) << is_pair;
}
