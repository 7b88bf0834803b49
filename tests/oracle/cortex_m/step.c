/* Stepping with SysTick. The workload is on PSP. */
#include "board.h"
#include "timer.h"

#define CCR BOARD_REGISTER(0xe000ed14)
#define MPU_CTRL BOARD_REGISTER(0xe000ed94)
#define CCR_UNALIGN_TRP 8u
#define SYSTICK_EXCEPTION 15

struct saved {
    uint32_t r4_to_r11[8], exc_return;
};

#ifdef ORACLE_OUTLINES

unspool_regs oracle_entry_regs;

static void note_entry(const struct saved *saved, const uint32_t *psp)
{
    unspool_regs *regs = &oracle_entry_regs;

    unspool_regs_from_exception(regs, saved->exc_return, UNSPOOL_ADDRESS(saved + 1),
                                UNSPOOL_ADDRESS(psp));
    unspool_regs_set(regs, UNSPOOL_REG_XPSR, SYSTICK_EXCEPTION);
    for (unsigned i = 0; i < 8; i++)
        unspool_regs_set(regs, 4 + i, saved->r4_to_r11[i]);
}

#else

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

#endif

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
#ifdef ORACLE_OUTLINES
    note_entry(saved, psp);
#else
    check_crossing(&regs, saved->exc_return, psp);
#endif
    timer_step(&regs);
}
