/* The encodings are an assembler's, and what each does is read from its text. */
#include "decoding.h"

static const known_instruction known[] = {
    {"c.nop", 0x0001, 2, UNSPOOL_FLOW_NEXT},
    {"c.addi a0, 4", 0x0511, 2, UNSPOOL_FLOW_NEXT},
    {"c.addi sp, -16", 0x1141, 2, UNSPOOL_FLOW_NEXT, .sp_change = -16},
    {"c.addi16sp sp, 336", 0x6171, 2, UNSPOOL_FLOW_NEXT, .sp_change = 336},
    {"c.addi16sp sp, -352", 0x710d, 2, UNSPOOL_FLOW_NEXT, .sp_change = -352},
    {"c.mv sp, s0", 0x8122, 2, UNSPOOL_FLOW_SETS_SP},
    {"c.add sp, t1", 0x911a, 2, UNSPOOL_FLOW_SETS_SP},
    {"c.lwsp sp, 4(sp)", 0x4112, 2, UNSPOOL_FLOW_SETS_SP},
    {"c.swsp a0, 128(sp)", 0xc12a, 2, UNSPOOL_FLOW_NEXT},
    {"c.j .+0x55a", 0xaba9, 2, UNSPOOL_FLOW_JUMP, .distance = 0x55a},
    {"c.j .-0x55c", 0xb455, 2, UNSPOOL_FLOW_JUMP, .distance = -0x55c},
    {"c.beqz a0, .+0xaa", 0xc54d, 2, UNSPOOL_FLOW_BRANCH, .distance = 0xaa},
    {"c.bnez a0, .-0xac", 0xf931, 2, UNSPOOL_FLOW_BRANCH, .distance = -0xac},
    {"c.jr ra", 0x8082, 2, UNSPOOL_FLOW_RETURN},
    {"c.jr t0", 0x8282, 2, UNSPOOL_FLOW_RETURN, .reg = 5},
    {"c.jr a5", 0x8782, 2, UNSPOOL_FLOW_JUMP, .reg = 15},
    {"c.jalr a5", 0x9782, 2, UNSPOOL_FLOW_CALL, .reg = 15},
    {"c.ebreak", 0x9002, 2, UNSPOOL_FLOW_UNKNOWN},
    {"c.unimp", 0x0000, 2, UNSPOOL_FLOW_UNKNOWN},
    {"cm.mvsa01 s0, s1", 0xac26, 2, UNSPOOL_FLOW_NEXT},
    {"cm.jt 31", 0xa07e, 2, UNSPOOL_FLOW_UNKNOWN},
    {"cm.jalt 32", 0xa082, 2, UNSPOOL_FLOW_CALL},
    {"addi sp, sp, 2032", 0x7f010113, 4, UNSPOOL_FLOW_NEXT, .sp_change = 2032},
    {"addi sp, sp, -2048", 0x80010113, 4, UNSPOOL_FLOW_NEXT, .sp_change = -2048},
    {"addi sp, s0, -64", 0xfc040113, 4, UNSPOOL_FLOW_SETS_SP},
    {"sub sp, sp, a1", 0x40b10133, 4, UNSPOOL_FLOW_SETS_SP},
    {"lw sp, 0(a0)", 0x00052103, 4, UNSPOOL_FLOW_SETS_SP},
    {"csrrw sp, mscratch, sp", 0x34011173, 4, UNSPOOL_FLOW_SETS_SP},
    {"sw a0, 2(a1)", 0x00a5a123, 4, UNSPOOL_FLOW_NEXT},
    {"auipc a0, 1", 0x00001517, 4, UNSPOOL_FLOW_NEXT},
    {"jal zero, .+0x55aaa", 0x2ab5506f, 4, UNSPOOL_FLOW_JUMP, .distance = 0x55aaa},
    {"jal ra, .-0x55aac", 0xd54aa0ef, 4, UNSPOOL_FLOW_CALL, .distance = -0x55aac},
    {"jal t0, .+64", 0x040002ef, 4, UNSPOOL_FLOW_HELPER_CALL, .distance = 64},
    {"blt a0, a1, .+0xaaa", 0x2ab545e3, 4, UNSPOOL_FLOW_BRANCH, .distance = 0xaaa},
    {"bgeu a0, a1, .-0xaac", 0xd4b57a63, 4, UNSPOOL_FLOW_BRANCH, .distance = -0xaac},
    {"ret", 0x00008067, 4, UNSPOOL_FLOW_RETURN},
    {"jr -8(t1)", 0xff830067, 4, UNSPOOL_FLOW_JUMP, .reg = 6, .offset = -8},
    {"auipc t1, 0x12; jr -4(t1)", 0xffc3006700012317, 8, UNSPOOL_FLOW_JUMP, .distance = 0x11ffc},
    {"auipc ra, 0xfffff; jalr 8(ra)", 0x008080e7fffff097, 8, UNSPOOL_FLOW_CALL, .distance = -0xff8},
    {"mret", 0x30200073, 4, UNSPOOL_FLOW_TRAP_RETURN},
    {"sret", 0x10200073, 4, UNSPOOL_FLOW_TRAP_RETURN},
    {"ecall", 0x00000073, 4, UNSPOOL_FLOW_UNKNOWN},
    {"unimp", 0xc0001073, 4, UNSPOOL_FLOW_UNKNOWN},
    {"wfi", 0x10500073, 4, UNSPOOL_FLOW_NEXT},
#if UNSPOOL_RISCV_XLEN == 32
    {"c.jal .+64", 0x2081, 2, UNSPOOL_FLOW_CALL, .distance = 64},
    {"cm.push {ra, s0-s3}, -48", 0xb886, 2, UNSPOOL_FLOW_NEXT, .sp_change = -48},
    {"cm.pop {ra}, 16", 0xba42, 2, UNSPOOL_FLOW_NEXT, .sp_change = 16},
    {"cm.popret {ra, s0-s11}, 112", 0xbefe, 2, UNSPOOL_FLOW_RETURN, .sp_change = 112},
#else
    {"c.addiw a0, 1", 0x2505, 2, UNSPOOL_FLOW_NEXT},
    {"c.ldsp sp, 0(sp)", 0x6102, 2, UNSPOOL_FLOW_SETS_SP},
    {"cm.push {ra, s0-s3}, -48", 0xb882, 2, UNSPOOL_FLOW_NEXT, .sp_change = -48},
    {"cm.popretz {ra, s0-s11}, 160", 0xbcfe, 2, UNSPOOL_FLOW_RETURN, .sp_change = 160},
#endif
};

TEST(instructions_are_decoded_as_their_text_says)
{
    assert_all_decoded(known, UNSPOOL_COUNT(known));
}
