/* What Secure code on mps2-an505 does before Non-secure code can run. */
#ifndef TRUSTZONE_H
#define TRUSTZONE_H

#include "demo.h"

#define VTOR_NS BOARD_REGISTER(0xe002ed08)
#define SAU(offset) BOARD_REGISTER(0xe000edd0 + (offset))
#define MPC(offset) BOARD_REGISTER(0x58009000 + (offset)) /* of the RAM at NON_SECURE */

enum {
    SAU_CTRL = 0,
    SAU_RNR = 8,
    SAU_RBAR = 12,
    SAU_RLAR = 16,
    MPC_BLK_MAX = 0x10,
    MPC_BLK_LUT = 0x1c
};

#define FLASH 0x10000000u
#define NON_SECURE 0x28200000u
#define NON_SECURE_STACK (NON_SECURE + 0x20000)
#define NON_SECURE_END (NON_SECURE_STACK + 0x1000)
#define NON_SECURE_HOLE 0xcead0000u /* where nothing answers */
#define BIAS (NON_SECURE - FLASH)

static inline void open_range(uint32_t region, uint32_t start, uint32_t end)
{
    SAU(SAU_RNR) = region;
    SAU(SAU_RBAR) = start;
    SAU(SAU_RLAR) = (end - 32) | 1;
    SAU(SAU_CTRL) = 1;
    __asm__ volatile("dsb; isb" ::: "memory");
}

static inline void open_memory(void)
{
    for (uint32_t i = 0; i <= MPC(MPC_BLK_MAX); i++)
        MPC(MPC_BLK_LUT) = UINT32_MAX;
    open_range(0, NON_SECURE, NON_SECURE + 0x40000);
    VTOR_NS = NON_SECURE;
}

/* Makes a copy of this image's code the Non-secure firmware, and moves `image` there. */
static inline void copy_code(unspool_image *image)
{
    for (uint32_t address = FLASH; address < image->code.end; address += 4)
        BOARD_REGISTER(address + BIAS) = BOARD_REGISTER(address);
    image->code.start += BIAS;
    image->code.end += BIAS;
}

static inline void go_non_secure(uint32_t address)
{
    __asm__ volatile("dsb; isb; bxns %0" ::"r"(address & ~1u) : "memory");
}

#endif
