/* What a RISC-V instruction does to SP and to the flow of control. */
#include "base/arch.h"

/* Zcmp and Zcmt reuse the encodings of C.FSDSP, so a hart has one or the other. */
#if defined(__riscv_d) && !defined(__riscv_zcmp) && !defined(__riscv_zcmt)
#define MAY_HAVE_ZCMP false
#else
#define MAY_HAVE_ZCMP true
#endif

enum {
    OPCODE_LOAD = 0x03,
    OPCODE_OP_IMM = 0x13,
    OPCODE_AUIPC = 0x17,
    OPCODE_OP = 0x33,
    OPCODE_LUI = 0x37,
    OPCODE_BRANCH = 0x63,
    OPCODE_JALR = 0x67,
    OPCODE_JAL = 0x6f,
    OPCODE_SYSTEM = 0x73,
};

/* Immediates are scattered: this takes `width` bits from bit `from`, and puts them at bit `to`. */
static UNSPOOL_ALWAYS_INLINE uint32_t moved(uint32_t code, unsigned from, unsigned width,
                                            unsigned to)
{
    return unspool_field(code, from, width) << to;
}

static unspool_flow flow_by_link(unsigned link)
{
    if (link == 0)
        return UNSPOOL_FLOW_JUMP;
    return link == RISCV_T0 ? UNSPOOL_FLOW_HELPER_CALL : UNSPOOL_FLOW_CALL;
}

static unspool_flow jump_through(unspool_instruction *instruction, unsigned link, unsigned base,
                                 unspool_word offset)
{
    if (link == 0 && offset == 0 && base == UNSPOOL_ARCH_LINK_REGISTER)
        return UNSPOOL_FLOW_RETURN;
    instruction->reg = (uint8_t)base;
    instruction->target = offset;
    return link == 0 && offset == 0 && base == RISCV_T0 ? UNSPOOL_FLOW_RETURN : flow_by_link(link);
}

static unspool_flow decode_zcmp(uint32_t code, unspool_instruction *instruction)
{
    unsigned list = unspool_field(code, 4, 4);
    unspool_word saved = (list == 15 ? 13 : list - 3) * UNSPOOL_WORD_SIZE;

    if ((code & 0x1c00) == 0) /* CM.JT, CM.JALT */
        return unspool_field(code, 2, 8) < 32 ? UNSPOOL_FLOW_UNKNOWN : UNSPOOL_FLOW_CALL;
    if ((code & 0x1900) != 0x1800)
        return UNSPOOL_FLOW_NEXT;
    saved = (saved + 15) / 16 * 16 + moved(code, 2, 2, 4);
    unspool_add_to_sp(instruction, code & 0x600 ? saved : -saved); /* a pop, or CM.PUSH */
    return code & 0x400 ? UNSPOOL_FLOW_RETURN : UNSPOOL_FLOW_NEXT;
}

static unspool_flow decode_compressed(unspool_word pc, uint32_t code,
                                      unspool_instruction *instruction)
{
    unsigned rd = unspool_field(code, 7, 5), rs2 = unspool_field(code, 2, 5);
    unsigned kind = code & 0xe003, top = unspool_field(code, 12, 1);

    if (kind == 0xa001 || (kind == 0x2001 && UNSPOOL_WORD_BITS == 32)) { /* C.J, C.JAL */
        instruction->target =
            pc + unspool_sign_extend(top << 11 | moved(code, 11, 1, 4) | moved(code, 9, 2, 8) |
                                         moved(code, 8, 1, 10) | moved(code, 7, 1, 6) |
                                         moved(code, 6, 1, 7) | moved(code, 3, 3, 1) |
                                         moved(code, 2, 1, 5),
                                     12);
        return kind == 0xa001 ? UNSPOOL_FLOW_JUMP : UNSPOOL_FLOW_CALL;
    }
    if (kind == 0xc001 || kind == 0xe001) { /* C.BEQZ, C.BNEZ */
        instruction->target =
            pc + unspool_sign_extend(top << 8 | moved(code, 10, 2, 3) | moved(code, 5, 2, 6) |
                                         moved(code, 3, 2, 1) | moved(code, 2, 1, 5),
                                     9);
        return UNSPOOL_FLOW_BRANCH;
    }
    if (code == 0 || code == 0x9002) /* illegal; C.EBREAK */
        return UNSPOOL_FLOW_UNKNOWN;
    if (kind == 0x8002 && rs2 == 0) /* C.JR, C.JALR */
        return jump_through(instruction, top, rd, 0);
    if (kind == 0xa002 && MAY_HAVE_ZCMP)
        return decode_zcmp(code, instruction);

    if (rd != UNSPOOL_REG_SP)
        return UNSPOOL_FLOW_NEXT;
    if (kind == 0x0001) /* C.ADDI */
        return unspool_add_to_sp(instruction, unspool_sign_extend(top << 5 | rs2, 6));
    if (kind == 0x6001) /* C.ADDI16SP */
        return unspool_add_to_sp(
            instruction,
            unspool_sign_extend(top << 9 | moved(code, 6, 1, 4) | moved(code, 5, 1, 6) |
                                    moved(code, 3, 2, 7) | moved(code, 2, 1, 5),
                                10));
    /* C.MV and C.ADD; C.LWSP; C.LDSP */
    return kind == 0x8002 || kind == 0x4002 || (kind == 0x6002 && UNSPOOL_WORD_BITS == 64)
               ? UNSPOOL_FLOW_SETS_SP
               : UNSPOOL_FLOW_NEXT;
}

static uint32_t two_units_at(const unspool_walk *walk, unspool_word address)
{
    return unspool_code_at(walk, address) | (uint32_t)unspool_code_at(walk, address + 2) << 16;
}

static unspool_flow decode_system(uint32_t code)
{
    if (code == 0x30200073 || code == 0x10200073 || code == 0x70200073) /* MRET, SRET, MNRET */
        return UNSPOOL_FLOW_TRAP_RETURN;
    if (code == 0x00000073 || code == 0x00100073 || code == 0xc0001073) /* ECALL, EBREAK, UNIMP */
        return UNSPOOL_FLOW_UNKNOWN;
    return UNSPOOL_FLOW_NEXT;
}

unspool_flow unspool_arch_decode(const unspool_walk *walk, unspool_word address,
                                 unspool_instruction *instruction)
{
    uint32_t code = two_units_at(walk, address), next;
    unsigned opcode = code & 0x7f, rd = unspool_field(code, 7, 5);
    unspool_word immediate = unspool_sign_extend(code >> 20, 12);

    if ((code & 3) != 3)
        return decode_compressed(address, code & 0xffff, instruction);
    instruction->size = 4;
    if (opcode == OPCODE_JALR)
        return jump_through(instruction, rd, unspool_field(code, 15, 5), immediate);
    if (opcode == OPCODE_JAL) {
        instruction->target =
            address + unspool_sign_extend(moved(code, 31, 1, 20) | moved(code, 21, 10, 1) |
                                              moved(code, 20, 1, 11) | moved(code, 12, 8, 12),
                                          21);
        return flow_by_link(rd);
    }
    if (opcode == OPCODE_BRANCH) {
        instruction->target =
            address + unspool_sign_extend(moved(code, 31, 1, 12) | moved(code, 25, 6, 5) |
                                              moved(code, 8, 4, 1) | moved(code, 7, 1, 11),
                                          13);
        return UNSPOOL_FLOW_BRANCH;
    }
    /* AUIPC and a JALR through its result are one far jump or call. */
    if (opcode == OPCODE_AUIPC &&
        ((next = two_units_at(walk, address + 4)) & 0xff07f) == (rd << 15 | OPCODE_JALR)) {
        instruction->size = 8;
        instruction->target = address + unspool_sign_extend(code & 0xfffff000, 32) +
                              unspool_sign_extend(next >> 20, 12);
        return flow_by_link(unspool_field(next, 7, 5));
    }
    if ((code & 0xfffff) == 0x10113) /* ADDI SP, SP */
        return unspool_add_to_sp(instruction, immediate);
    if (rd == UNSPOOL_REG_SP &&
        (opcode == OPCODE_LOAD || opcode == OPCODE_OP_IMM || opcode == OPCODE_AUIPC ||
         opcode == OPCODE_OP || opcode == OPCODE_LUI || opcode == OPCODE_SYSTEM))
        return UNSPOOL_FLOW_SETS_SP;
    return decode_system(code);
}
