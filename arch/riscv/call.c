/* Recognising RISC-V call instructions from their end. */
#include "base/arch.h"

#define OPCODE_JAL 0x6fu
#define OPCODE_JALR 0x67u

static bool is_compressed_call(unspool_word half)
{
    return ((half & 0xf07f) == 0x9002 && half != 0x9002) ||        /* C.JALR, but not C.EBREAK */
           (UNSPOOL_WORD_BITS == 32 && (half & 0xe003) == 0x2001); /* C.JAL */
}

static bool is_call(unspool_word instruction)
{
    unspool_word link = instruction >> 7 & 31;

    return (link == UNSPOOL_REG_RA || link == RISCV_T0) &&
           ((instruction & 0x7f) == OPCODE_JAL || (instruction & 0x707f) == OPCODE_JALR);
}

bool unspool_arch_follows_call(const unspool_config *config, const unspool_image *image,
                               unspool_word address)
{
    unspool_word code;

    return address % 2 == 0 &&
           ((unspool_read_code(config, image, address - 2, 2, &code) && is_compressed_call(code)) ||
            (unspool_read_code(config, image, address - 4, 4, &code) && is_call(code)));
}
