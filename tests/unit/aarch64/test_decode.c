/* The encodings are an assembler's, and what each does is read from its text. */
#include "decoding.h"

static const known_instruction known[] = {
    {"nop", 0xd503201f, 4, UNSPOOL_FLOW_NEXT},
    {"add x0, sp, #16", 0x910043e0, 4, UNSPOOL_FLOW_NEXT},
    {"cmp x0, #1", 0xf100041f, 4, UNSPOOL_FLOW_NEXT},
    {"tst x0, #1", 0xf240001f, 4, UNSPOOL_FLOW_NEXT},
    {"add sp, sp, #48", 0x9100c3ff, 4, UNSPOOL_FLOW_NEXT, .sp_change = 48},
    {"sub sp, sp, #3, lsl #12", 0xd1400fff, 4, UNSPOOL_FLOW_NEXT, .sp_change = -0x3000},
    {"stp x29, x30, [sp, #-96]!", 0xa9ba7bfd, 4, UNSPOOL_FLOW_NEXT, .sp_change = -96},
    {"ldp x29, x30, [sp], #32", 0xa8c27bfd, 4, UNSPOOL_FLOW_NEXT, .sp_change = 32},
    {"ldp d8, d9, [sp], #64", 0x6cc427e8, 4, UNSPOOL_FLOW_NEXT, .sp_change = 64},
    {"stp q0, q1, [sp, #-32]!", 0xadbf07e0, 4, UNSPOOL_FLOW_NEXT, .sp_change = -32},
    {"ldp w0, w1, [sp], #16", 0x28c207e0, 4, UNSPOOL_FLOW_NEXT, .sp_change = 16},
    {"str x30, [sp, #-16]!", 0xf81f0ffe, 4, UNSPOOL_FLOW_NEXT, .sp_change = -16},
    {"ldr d8, [sp], #48", 0xfc4307e8, 4, UNSPOOL_FLOW_NEXT, .sp_change = 48},
    {"ldp x29, x30, [sp, #16]", 0xa9417bfd, 4, UNSPOOL_FLOW_NEXT},
    {"ldr x0, [x1], #8", 0xf8408420, 4, UNSPOOL_FLOW_NEXT},
    {"mov sp, x29", 0x910003bf, 4, UNSPOOL_FLOW_SETS_SP},
    {"sub sp, sp, x12", 0xcb2c63ff, 4, UNSPOOL_FLOW_SETS_SP},
    {"and sp, x9, #-128", 0x9279e13f, 4, UNSPOOL_FLOW_SETS_SP},
    {"addvl sp, sp, #2", 0x043f505f, 4, UNSPOOL_FLOW_SETS_SP},
    {"st2g sp, [sp], #32", 0xd9a027ff, 4, UNSPOOL_FLOW_SETS_SP},
    {"stgp x0, x1, [sp, #-16]!", 0x69bf87e0, 4, UNSPOOL_FLOW_SETS_SP},
    {"msr spsel, #1", 0xd50041bf, 4, UNSPOOL_FLOW_SETS_SP},
    {"str x30, [sp, #24]", 0xf9000ffe, 4, UNSPOOL_FLOW_STORES, .reg = 30, .offset = 24},
    {"stp x8, x30, [sp, #232]", 0xa90efbe8, 4, UNSPOOL_FLOW_STORES, .reg = 8, .next_reg = 30,
     .offset = 232},
    {"mov x30, x6", 0xaa0603fe, 4, UNSPOOL_FLOW_SETS_LINK, .reg = 6},
    {"b .-0x7000000", 0x16400000, 4, UNSPOOL_FLOW_JUMP, .distance = -0x7000000},
    {"bl .+0x1234", 0x9400048d, 4, UNSPOOL_FLOW_CALL, .distance = 0x1234},
    {"b.ne .-0x80000", 0x54c00001, 4, UNSPOOL_FLOW_BRANCH, .distance = -0x80000},
    {"cbnz w3, .+0x40", 0x35000203, 4, UNSPOOL_FLOW_BRANCH, .distance = 0x40},
    {"tbz x3, #40, .-0x4000", 0xb6460003, 4, UNSPOOL_FLOW_BRANCH, .distance = -0x4000},
    {"ret", 0xd65f03c0, 4, UNSPOOL_FLOW_RETURN},
    {"retaa", 0xd65f0bff, 4, UNSPOOL_FLOW_RETURN},
    {"ret x15", 0xd65f01e0, 4, UNSPOOL_FLOW_JUMP, .reg = 15},
    {"br x17", 0xd61f0220, 4, UNSPOOL_FLOW_JUMP, .reg = 17},
    {"braa x1, x2", 0xd71f0822, 4, UNSPOOL_FLOW_JUMP, .reg = 1},
    {"blr x8", 0xd63f0100, 4, UNSPOOL_FLOW_CALL},
    {"blraaz x8", 0xd63f091f, 4, UNSPOOL_FLOW_CALL},
    {"eret", 0xd69f03e0, 4, UNSPOOL_FLOW_TRAP_RETURN},
    {"brk #1", 0xd4200020, 4, UNSPOOL_FLOW_UNKNOWN},
    {"svc #0", 0xd4000001, 4, UNSPOOL_FLOW_UNKNOWN},
    {"udf #3", 0x00000003, 4, UNSPOOL_FLOW_UNKNOWN},
};

TEST(instructions_are_decoded_as_their_text_says)
{
    assert_all_decoded(known, UNSPOOL_COUNT(known));
}
