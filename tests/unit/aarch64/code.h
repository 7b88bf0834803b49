/* Instructions for the tests of rows at an exact PC. A distance is in bytes. */
#define NOP 0xd503201fu
#define RETURN 0xd65f03c0u
#define TRAP 0xd4200000u        /* brk #0 */
#define TRAP_RETURN 0xd69f03e0u /* eret */
#define JUMP_TO_SCRATCH 0xd61f0040u
#define SP_FROM_FP 0x910003bfu
#define LINK_FROM_SCRATCH 0xaa0203feu
#define POP(bytes) (0x910003ffu | (uint32_t)(bytes) << 10)
#define PUSH(bytes) (0xd10003ffu | (uint32_t)(bytes) << 10)
#define JUMP(distance) (0x14000000u | ((uint32_t)(distance) >> 2 & 0x3ffffff))
#define CALL(distance) (0x80000000u | JUMP(distance))
#define BRANCH(distance) (0xb4000000u | ((uint32_t)(distance) >> 2 & 0x7ffff) << 5)
