/* What a Thumb instruction does to SP and to the flow of control. One in an IT block is taken to
 * run, which is one of the two paths. */
#include "base/arch.h"

#define THUMB_SP 13u
#define THUMB_LR 14u
#define THUMB_PC 15u

static unspool_word bytes_in_list(uint32_t registers)
{
    unspool_word bytes = 0;

    for (; registers; registers &= registers - 1)
        bytes += 4;
    return bytes;
}

/* A load or a store that writes its address back to SP. */
static unspool_flow write_back(unspool_instruction *instruction, bool goes_up, unspool_word bytes,
                               bool has_pc)
{
    unspool_add_to_sp(instruction, goes_up ? bytes : -bytes);
    return goes_up && has_pc ? UNSPOOL_FLOW_RETURN : UNSPOOL_FLOW_NEXT;
}

/* ARMv6-M cannot pop into LR, so a function with more to drop after that returns like this:
 *
 *     pop {r3}
 *     add sp, #16
 *     bx  r3
 */
static bool has_popped(const unspool_walk *walk, unspool_word address, unsigned reg)
{
    uint32_t before = unspool_code_at(walk, address - 2);

    if ((before & 0xff80) == 0xb000)
        before = unspool_code_at(walk, address - 4);
    return reg < 8 && before == (0xbc00u | 1u << reg);
}

static unspool_flow decode_high_registers(const unspool_walk *walk, unspool_word address,
                                          uint32_t code, unspool_instruction *instruction)
{
    enum {
        ADD,
        CMP,
        MOV,
        BX
    } operation = unspool_field(code, 8, 2);
    unsigned source = unspool_field(code, 3, 4);
    unsigned destination = (code & 7) | (code >> 4 & 8);

    if (operation == BX && code & 0x80)
        return UNSPOOL_FLOW_CALL;
    if (operation == BX || (operation == MOV && destination == THUMB_PC)) {
        if (source == THUMB_LR)
            return UNSPOOL_FLOW_RETURN;
        instruction->reg = (uint8_t)source;
        return has_popped(walk, address, source) ? UNSPOOL_FLOW_RETURN : UNSPOOL_FLOW_JUMP;
    }
    if (operation == CMP || destination < THUMB_SP)
        return UNSPOOL_FLOW_NEXT;
    if (destination == THUMB_LR) {
        instruction->reg = (uint8_t)source;
        return operation == MOV ? UNSPOOL_FLOW_SETS_LINK : UNSPOOL_FLOW_NEXT;
    }
    return destination == THUMB_SP ? UNSPOOL_FLOW_SETS_SP : UNSPOOL_FLOW_UNKNOWN;
}

static unspool_flow decode_narrow(unspool_word pc, uint32_t code, unspool_instruction *instruction)
{
    if ((code & 0xff80) == 0xb000) /* ADD SP */
        return unspool_add_to_sp(instruction, (code & 0x7f) * 4);
    if ((code & 0xff80) == 0xb080) /* SUB SP */
        return unspool_add_to_sp(instruction, -(code & 0x7f) * 4);
    if ((code & 0xf600) == 0xb400) /* PUSH, POP */
        return write_back(instruction, code & 0x800, bytes_in_list(code & 0x1ff), code & 0x100);
    if ((code & 0xff00) == 0xbe00 || (code & 0xfe00) == 0xde00) /* BKPT, UDF, SVC */
        return UNSPOOL_FLOW_UNKNOWN;
    if ((code & 0xf500) == 0xb100) { /* CBZ, CBNZ */
        instruction->target =
            pc + (unspool_field(code, 9, 1) << 6 | unspool_field(code, 3, 5) << 1);
        return UNSPOOL_FLOW_BRANCH;
    }
    if ((code & 0xf000) == 0xd000) {
        instruction->target = pc + unspool_sign_extend(code << 1, 9);
        return UNSPOOL_FLOW_BRANCH;
    }
    if ((code & 0xf800) == 0xe000) {
        instruction->target = pc + unspool_sign_extend(code << 1, 12);
        return UNSPOOL_FLOW_JUMP;
    }
    return UNSPOOL_FLOW_NEXT;
}

/* Wide instructions have their first halfword on top, as the architecture manual shows them. */
static unspool_flow decode_control(unspool_word pc, uint32_t code, unspool_instruction *instruction)
{
    uint32_t sign = unspool_field(code, 26, 1), low = unspool_field(code, 0, 11) << 1;
    uint32_t j1 = unspool_field(code, 13, 1), j2 = unspool_field(code, 11, 1);

    if (code & 0x1000) { /* B, BL */
        instruction->target = pc + unspool_sign_extend(sign << 24 | (j1 == sign ? 1u << 23 : 0) |
                                                           (j2 == sign ? 1u << 22 : 0) |
                                                           unspool_field(code, 16, 10) << 12 | low,
                                                       25);
        return code & 0x4000 ? UNSPOOL_FLOW_CALL : UNSPOOL_FLOW_JUMP;
    }
    if ((code & 0xfffff001) == 0xf02fc001) { /* LE with no count, which always loops */
        instruction->target = pc - (unspool_field(code, 1, 10) << 2 | j2 << 1);
        return UNSPOOL_FLOW_JUMP;
    }
    if (code & 0x4000) /* the other loop instructions, which may all go on */
        return UNSPOOL_FLOW_NEXT;
    if (unspool_field(code, 23, 3) != 7) {
        instruction->target =
            pc + unspool_sign_extend(
                     sign << 20 | j2 << 19 | j1 << 18 | unspool_field(code, 16, 6) << 12 | low, 21);
        return UNSPOOL_FLOW_BRANCH;
    }
    if ((code & 0xfff0f0fe) == 0xf3808008 || (code & 0xfff0f0ff) == 0xf3808014)
        return UNSPOOL_FLOW_SETS_SP;                        /* MSR to MSP, PSP or CONTROL */
    return sign ? UNSPOOL_FLOW_UNKNOWN : UNSPOOL_FLOW_NEXT; /* UDF, or a hint or the like */
}

static unspool_flow decode_sp_arithmetic(uint32_t code, unspool_instruction *instruction)
{
    uint32_t number =
        unspool_field(code, 26, 1) << 11 | unspool_field(code, 12, 3) << 8 | (code & 0xff);
    uint32_t operation = code & 0xfbff0000;

    if ((operation & ~0x100000u) == 0xf10d0000 || (operation & ~0x100000u) == 0xf1ad0000) {
        if (number >= 0x400) /* eight bits, rotated */
            number = (0x80 | (number & 0x7f)) << (32 - (number >> 7));
        else if (number >= 0x100) /* a repeated byte, which is no frame's size */
            return UNSPOOL_FLOW_SETS_SP;
    } else if (operation != 0xf20d0000 && operation != 0xf2ad0000) { /* ADDW, SUBW */
        return UNSPOOL_FLOW_SETS_SP;
    }
    return unspool_add_to_sp(instruction, code & 0x800000 ? -number : number);
}

static unspool_flow decode_wide(unspool_word pc, uint32_t code, unspool_instruction *instruction)
{
    unsigned loaded = unspool_field(code, 12, 4);
    bool goes_up = unspool_field(code, 23, 1);

    if ((code & 0xf8008000) == 0xf0008000)
        return decode_control(pc, code, instruction);
    if ((code & 0xf8008f00) == 0xf0000d00 || (code & 0xfe008f00) == 0xea000d00)
        return decode_sp_arithmetic(code, instruction);
    if ((code & 0xfe6f0000) == 0xe82d0000) /* LDM, STM */
        return write_back(instruction, goes_up, bytes_in_list(code & 0xffff), code & 0x8000);
    if ((code & 0xfe6f0000) == 0xe86d0000 || (code & 0xfe2f0e00) == 0xec2d0a00) /* LDRD, VLDM... */
        return write_back(instruction, goes_up, (code & 0xff) * 4, false);
    if ((code & 0xfe8f0900) == 0xf80d0900) /* LDR, STR */
        return write_back(instruction, code & 0x200, code & 0xff, loaded == THUMB_PC);
    if ((code & 0xff700000) == 0xf8500000 && loaded == THUMB_SP)
        return UNSPOOL_FLOW_SETS_SP;
    if (((code & 0xff700000) == 0xf8500000 && loaded == THUMB_PC) ||
        ((code & 0xfe508000) == 0xe8108000 && unspool_field(code, 16, 4) != THUMB_PC) || /* LDM */
        (code & 0xfff0ffe0) == 0xe8d0f000 || /* TBB, TBH */
        (code & 0xee2f0000) == 0xec2d0000)   /* a vector's or a coprocessor's write-back */
        return UNSPOOL_FLOW_UNKNOWN;
    return UNSPOOL_FLOW_NEXT;
}

unspool_flow unspool_arch_decode(const unspool_walk *walk, unspool_word address,
                                 unspool_instruction *instruction)
{
    uint32_t code = unspool_code_at(walk, address);
    unspool_word pc = address + 4; /* as an instruction reads it */

    if ((code & 0xfc00) == 0x4400)
        return decode_high_registers(walk, address, code, instruction);
    if (code < 0xe800)
        return decode_narrow(pc, code, instruction);
    instruction->size = 4;
    return decode_wide(pc, code << 16 | unspool_code_at(walk, address + 2), instruction);
}
