/* Instructions for the tests of rows at an exact PC. A distance is in bytes, and a narrow
 * instruction is followed by a NOP. */
#define NARROW(code) (0xbf000000u | (code))
#define NOP NARROW(0xbf00)
#define RETURN NARROW(0x4770)
#define TRAP NARROW(0xde00)
#define JUMP_TO_SCRATCH NARROW(0x4710)
#define SP_FROM_FP NARROW(0x46bd)
#define LINK_FROM_SCRATCH NARROW(0x4696)
#define POP(bytes) (0x0d00f10du | (uint32_t)(bytes) << 16)
#define PUSH(bytes) (0x0d00f1adu | (uint32_t)(bytes) << 16)
#define JUMP(distance)                                                                             \
    (0xb800f000u | ((uint32_t)((distance) - 4) >> 12 & 0x7ff) |                                    \
     ((uint32_t)((distance) - 4) >> 1 & 0x7ff) << 16)
#define CALL(distance) (0x40000000u | JUMP(distance))
#define BRANCH(distance) NARROW(0xd000 | ((uint32_t)((distance) - 4) >> 1 & 0xff))
