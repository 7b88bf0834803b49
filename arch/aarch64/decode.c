/* What an A64 instruction does to SP and to the flow of control. */
#include "base/arch.h"

/* ldr x30, [sp], #16 */
#define POP_LINK 0xf84107feu

/* mov x30, xN */
static bool moves_to_link(uint32_t code)
{
    return (code & 0xffe0ffff) == 0xaa0003fe;
}

/* Around a call of an outlined helper, clang keeps X30 on the stack or in another register, and
 * leaves that out of the CFI. The row at such a call cannot be trusted, but it is sure to return.
 */
static unspool_flow flow_of_call(uint32_t next)
{
    return next == POP_LINK || moves_to_link(next) ? UNSPOOL_FLOW_PASSING_CALL : UNSPOOL_FLOW_CALL;
}

static unspool_flow branch_by(unspool_instruction *instruction, unspool_word address,
                              uint32_t words, unsigned width, unspool_flow flow)
{
    instruction->target = address + 4 * unspool_sign_extend(words, width);
    return flow;
}

static unspool_flow decode_register_branch(uint32_t code, unspool_instruction *instruction)
{
    enum {
        BR,
        BLR,
        RET,
        ERET = 4
    } operation = unspool_field(code, 21, 3);
    unsigned reg = unspool_field(code, 5, 5);

    if (operation == BLR)
        return UNSPOOL_FLOW_CALL;
    if (operation >= ERET)
        return UNSPOOL_FLOW_TRAP_RETURN;
    if (operation == RET && (reg == UNSPOOL_ARCH_LINK_REGISTER || code & 0x800)) /* or RETAA */
        return UNSPOOL_FLOW_RETURN;
    instruction->reg = (uint8_t)reg;
    return UNSPOOL_FLOW_JUMP;
}

/* Register 31 is SP as the destination of these, and otherwise the zero register. */
static bool writes_sp(uint32_t code)
{
    return (code & 0x3f00001f) == 0x1100001f || /* ADD, SUB */
           (code & 0x3fe0001f) == 0x0b20001f || /* the same, extended */
           ((code & 0x1f80001f) == 0x1200001f && unspool_field(code, 29, 2) != 3) || /* AND... */
           (code & 0xffa0f81f) == 0x0420501f || /* ADDVL, ADDPL */
           (code & 0xff2007e0) == 0xd92007e0 || /* STG, written back */
           (code & 0xfffff0ff) == 0xd50040bf;   /* MSR SPSel */
}

static unspool_flow decode_sp_change(uint32_t code, unspool_instruction *instruction)
{
    if ((code & 0xbf8003ff) == 0x910003ff) { /* ADD and SUB, of SP and a number */
        unspool_word bytes = (unspool_word)unspool_field(code, 10, 12)
                             << 12 * unspool_field(code, 22, 1);

        return unspool_add_to_sp(instruction, code >> 30 & 1 ? -bytes : bytes);
    }
    if ((code & 0x3b2007e0) == 0x380007e0) /* LDR and STR, written back */
        return unspool_add_to_sp(instruction, unspool_sign_extend(code >> 12, 9));
    if ((code & 0x3a8003e0) == 0x288003e0) { /* LDP and STP, written back */
        unsigned opc = code >> 30, is_vector = unspool_field(code, 26, 1);

        if (opc == 1 && !is_vector) /* STGP, LDPSW */
            return UNSPOOL_FLOW_SETS_SP;
        return unspool_add_to_sp(instruction, unspool_sign_extend(code >> 15, 7)
                                                  << (2 + (is_vector ? opc : opc / 2)));
    }
    return writes_sp(code) ? UNSPOOL_FLOW_SETS_SP : UNSPOOL_FLOW_NEXT;
}

/* STR or STP of whole registers, at an offset from SP. */
static unspool_flow decode_store(uint32_t code, unspool_instruction *instruction)
{
    instruction->reg = (uint8_t)unspool_field(code, 0, 5);
    if (code >> 28 & 1) {
        instruction->target = 8 * (unspool_word)unspool_field(code, 10, 12);
    } else {
        instruction->next_reg = (uint8_t)unspool_field(code, 10, 5);
        instruction->target = 8 * unspool_sign_extend(code >> 15, 7);
    }
    return UNSPOOL_FLOW_STORES;
}

/* Most instructions are no branch or system instruction, write neither X30 nor SP, and have no
 * address that is based on SP. */
static bool is_beside_the_point(uint32_t code)
{
    return unspool_field(code, 26, 3) != 5 && code >> 16 != 0 && unspool_field(code, 0, 5) < 30 &&
           unspool_field(code, 5, 5) != 31;
}

unspool_flow unspool_arch_decode(const unspool_walk *walk, unspool_word address,
                                 unspool_instruction *instruction)
{
    uint32_t code = unspool_code_at(walk, address);

    if (is_beside_the_point(code))
        return UNSPOOL_FLOW_NEXT;
    if ((code & 0xfc000000) == 0x94000000) /* BL */
        return branch_by(instruction, address, code, 26,
                         flow_of_call(unspool_code_at(walk, address + 4)));
    if ((code & 0xfc000000) == 0x14000000) /* B */
        return branch_by(instruction, address, code, 26, UNSPOOL_FLOW_JUMP);
    if ((code & 0xff000000) == 0x54000000 || (code & 0x7e000000) == 0x34000000) /* B.cond, CBZ */
        return branch_by(instruction, address, code >> 5, 19, UNSPOOL_FLOW_BRANCH);
    if ((code & 0x7e000000) == 0x36000000) /* TBZ */
        return branch_by(instruction, address, code >> 5, 14, UNSPOOL_FLOW_BRANCH);
    if ((code & 0xfe000000) == 0xd6000000)
        return decode_register_branch(code, instruction);
    if ((code & 0xff000000) == 0xd4000000 || code >> 16 == 0) /* SVC, BRK and the like; UDF */
        return UNSPOOL_FLOW_UNKNOWN;
    if (moves_to_link(code)) {
        instruction->reg = (uint8_t)unspool_field(code, 16, 5);
        return UNSPOOL_FLOW_SETS_LINK;
    }
    if ((code & 0xffc003e0) == 0xf90003e0 || (code & 0xffc003e0) == 0xa90003e0)
        return decode_store(code, instruction);
    return decode_sp_change(code, instruction);
}

bool unspool_arch_is_capture(const unspool_walk *walk, unspool_word pc)
{
    return unspool_code_at(walk, pc) == 0x10000011 &&   /* adr x17, . */
           unspool_code_at(walk, pc - 4) == 0x910003f0; /* mov x16, sp */
}
