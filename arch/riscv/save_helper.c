/* The helpers of -msave-restore, for which libgcc's CFI is wrong in two places. They are one
 * function with several entries, and return through T0:
 *
 *         addi sp, sp, -FRAME      at all but the first entry, the row has the frame already
 *         li   t1, SURPLUS
 *         ...                      stores, and jumps to the shared end
 *         add  sp, sp, t1          or sub
 *         jr   t0                  the row still has the whole frame
 */
#include "base/arch.h"

#define HELPER_FRAME (UNSPOOL_WORD_BITS == 64 ? 112u : 64u)
#define ADDI_SP_FRAME (-HELPER_FRAME << 20 | 0x10113u)
#define C_ADDI_SP_FRAME (UNSPOOL_WORD_BITS == 64 ? 0x7159u : 0x7139u)
#define JR_T0 0x00028067u
#define C_JR_T0 0x8282u
#define SUB_SP_T1 0x40610133u
#define ADD_SP_T1 0x00610133u
#define C_ADD_SP_T1 0x911au

static bool has_instruction(const unspool_walk *walk, unspool_word address, uint32_t instruction)
{
    size_t size = (instruction & 3) == 3 ? 4 : 2;
    uint32_t code = 0;

    return unspool_read_code(walk->config, walk->image, address, size, &code) &&
           code == instruction;
}

unspool_word unspool_arch_mend_row(unspool_walk *walk, unspool_row *row, unspool_word cfa)
{
    unspool_word pc = walk->frame.pc, t1;

    if (unspool_register_of(*row->rules) != RISCV_T0 || row->cfa_offset != HELPER_FRAME)
        return cfa;
    if (has_instruction(walk, pc, ADDI_SP_FRAME) || has_instruction(walk, pc, C_ADDI_SP_FRAME))
        return cfa - HELPER_FRAME;
    if (!(has_instruction(walk, pc, JR_T0) || has_instruction(walk, pc, C_JR_T0)) ||
        !unspool_regs_get(&walk->regs, RISCV_T1, &t1))
        return cfa;
    if (has_instruction(walk, pc - 4, SUB_SP_T1))
        return cfa + t1;
    if (has_instruction(walk, pc - 4, ADD_SP_T1) || has_instruction(walk, pc - 2, C_ADD_SP_T1))
        return cfa - t1;
    return cfa;
}
