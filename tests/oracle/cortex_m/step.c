/* Stepping with SysTick. The workload is on PSP. */
#include "board.h"
#include "timer.h"

#define CCR BOARD_REGISTER(0xe000ed14)
#define MPU_CTRL BOARD_REGISTER(0xe000ed94)
#define CCR_UNALIGN_TRP 8u

struct saved {
    uint32_t r4_to_r11[8], exc_return;
};

/* The library must find the same context through the exception frame. */
static void check_crossing(const unspool_regs *truth, uint32_t exc_return, const uint32_t *psp)
{
    unspool_regs regs;
    unspool_cursor cursor;
    const unspool_frame *frame = unspool_cursor_frame(&cursor);

    unspool_regs_from_exception(&regs, exc_return, 0, UNSPOOL_ADDRESS(psp));
    if (unspool_cursor_begin(&cursor, unspool_fault.config, &regs) ||
        frame->pc != truth->value[UNSPOOL_REG_PC] || frame->sp != truth->value[UNSPOOL_REG_SP])
        oracle_fail("the exception frame is misread at ", truth->value[UNSPOOL_REG_PC]);
}

void timer_prepare(void)
{
#if __ARM_ARCH > 6
    CCR &= ~CCR_UNALIGN_TRP; /* the prebuilt C library makes unaligned loads */
    MPU_CTRL = 0;            /* QEMU is slow in a page that a guard shares */
#endif
}

void on_step(const struct saved *saved, const uint32_t *psp)
{
    static const uint8_t stacked[] = {0, 1, 2, 3, 12, 14, 15, UNSPOOL_REG_XPSR};
    size_t words = (saved->exc_return & 16 ? 8 : 26) + (psp[7] >> 9 & 1);
    unspool_regs regs;

    regs.known = 0;
    regs.pc_is_return_address = false;
    for (unsigned i = 0; i < 8; i++) {
        unspool_regs_set(&regs, stacked[i], psp[i]);
        unspool_regs_set(&regs, 4 + i, saved->r4_to_r11[i]);
    }
    unspool_regs_set(&regs, UNSPOOL_REG_SP, UNSPOOL_ADDRESS(psp + words));
    check_crossing(&regs, saved->exc_return, psp);
    timer_step(&regs);
}
