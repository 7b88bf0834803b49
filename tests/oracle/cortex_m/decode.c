#include "oracle.h"

/* An instruction in an IT block may do nothing. */
static bool will_run(uint32_t xpsr)
{
    bool n = xpsr >> 31 & 1, z = xpsr >> 30 & 1, c = xpsr >> 29 & 1, v = xpsr >> 28 & 1;
    const bool holds[] = {z, c, n, v, c && !z, n == v, n == v && !z, true};
    uint32_t condition = xpsr >> 12 & 15;

    return !(xpsr & (3u << 25 | 3u << 10)) || holds[condition >> 1] != (condition & 1);
}

instruction_kind classify_instruction(const unspool_regs *regs)
{
    unspool_word pc = regs->value[UNSPOOL_REG_PC];
    const uint16_t *half = (const uint16_t *)(uintptr_t)pc;

    if (!will_run(regs->value[UNSPOOL_REG_XPSR]))
        return IS_OTHER;
    if (half[0] >> 11 == 0x1e && (half[1] & 0xd000) == 0xd000) /* BL */
        return oracle_is_far_jump(pc) ? IS_OTHER : IS_CALL;
    if (half[0] >> 7 == 0x8f) /* BLX */
        return IS_CALL;
    return half[0] == 0x4770 ? IS_EXIT : IS_ANY; /* BX LR */
}

unspool_word return_address_of_call(const unspool_regs *regs)
{
    return regs->value[UNSPOOL_REG_LR] - 1;
}

unspool_word bytes_pushed(unspool_word pc, unspool_word drop)
{
    unsigned group = *(const uint16_t *)(uintptr_t)pc >> 9;

    /* PUSH; STMDB and STRD; VPUSH; STR */
    return group == 0x5a || group == 0x74 || group == 0x76 || group == 0x7c ? drop : 0;
}
