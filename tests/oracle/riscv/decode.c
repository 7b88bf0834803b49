#include "oracle.h"

static unsigned last_link;

static instruction_kind jump(unsigned link, unsigned base)
{
    last_link = link;
    if (link != 0)
        return link == UNSPOOL_REG_RA ? IS_CALL : IS_HELPER_CALL;
    return base == UNSPOOL_REG_RA ? IS_RETURN : IS_ANY;
}

instruction_kind classify_instruction(const unspool_regs *regs)
{
    const uint16_t *half = (const uint16_t *)(uintptr_t)regs->value[UNSPOOL_REG_PC];
    unsigned first = half[0], rd = first >> 7 & 31;

    if (first % 128 == 0x6f) /* JAL */
        return jump(rd, 0);
    if (first % 128 == 0x67) /* JALR */
        return jump(rd, (first >> 15 | (unsigned)half[1] << 1) & 31);
    if (first % 128 == 2 && first >> 13 == 4 && rd != 0) /* C.JR and C.JALR */
        return jump(first >> 12 & 1, rd);
    if (first % 4 == 1 && first >> 13 == 1 && sizeof(unspool_word) == 4) /* C.JAL */
        return jump(UNSPOOL_REG_RA, 0);
    return IS_OTHER;
}

unspool_word return_address_of_call(const unspool_regs *regs)
{
    return regs->value[last_link];
}

unspool_word bytes_pushed(unspool_word pc, unspool_word drop)
{
    (void)pc, (void)drop;
    return 0;
}
