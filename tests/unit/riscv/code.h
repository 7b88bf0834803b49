/* Instructions for the tests of rows at an exact PC. A distance is in bytes. */
#define NOP 0x00000013u
#define RETURN 0x00008067u
#define TRAP 0x00100073u        /* ebreak */
#define TRAP_RETURN 0x30200073u /* mret */
#define JUMP_TO_SCRATCH 0x00060067u
#define SP_FROM_FP 0x00040113u
#define POP(bytes) (0x00010113u | (uint32_t)(bytes) << 20)
#define PUSH(bytes) POP(-(bytes))
#define JUMP(distance)                                                                             \
    (0x6fu | ((uint32_t)(distance) & 0x800ff000) | ((uint32_t)(distance) & 0x7fe) << 20 |          \
     ((uint32_t)(distance) & 0x800) << 9)
#define CALL(distance) (0x80u | JUMP(distance))
#define HELPER_CALL(distance) (0x280u | JUMP(distance))
#define HELPER_RETURN 0x00028067u
#define BRANCH(distance)                                                                           \
    (0x63u | ((uint32_t)(distance) & 0x80000000) | ((uint32_t)(distance) & 0x7e0) << 20 |          \
     ((uint32_t)(distance) & 0x1e) << 7 | ((uint32_t)(distance) & 0x800) >> 4)
