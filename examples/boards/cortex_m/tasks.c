/* Contexts for switch.S, and SysTick. */
#include "board.h"

#define SYST_CSR BOARD_REGISTER(0xe000e010)
#define SYST_RVR BOARD_REGISTER(0xe000e014)
#define SYST_ON_CPU_CLOCK 7u
#define CPU_MHZ (BOARD_CLOCK_HERTZ / 1000000)
#define XPSR_THUMB (1u << 24)

struct context {
    uint32_t r4_to_r11[8], r0_to_r3[4], r12, lr, pc, xpsr;
};

static const unspool_slot slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_R0 + 4, struct context, r4_to_r11),
    UNSPOOL_SLOT(UNSPOOL_REG_R0, struct context, r0_to_r3),
    UNSPOOL_SLOT(UNSPOOL_REG_R0 + 12, struct context, r12),
    UNSPOOL_SLOT(UNSPOOL_REG_LR, struct context, lr),
    UNSPOOL_SLOT(UNSPOOL_REG_PC, struct context, pc),
    UNSPOOL_SLOT(UNSPOOL_REG_XPSR, struct context, xpsr),
};

static const unspool_trap_layout layout = {
    .slots = slots,
    .slot_count = UNSPOOL_COUNT(slots),
    .size = sizeof(struct context),
};

void *board_new_context(void *stack_end, void (*entry)(void))
{
    struct context *context = (struct context *)stack_end - 1;

    context->pc = UNSPOOL_ADDRESS(entry) & ~1u;
    context->xpsr = XPSR_THUMB;
    return context;
}

void board_context_regs(unspool_regs *regs, const unspool_config *config, const void *context)
{
    unspool_regs_from_task(regs, &layout, config, UNSPOOL_ADDRESS(context));
}

void board_start_ticks(void)
{
    SYST_RVR = CPU_MHZ * BOARD_TICK_MICROSECONDS - 1;
    SYST_CSR = SYST_ON_CPU_CLOCK;
}

#if __ARM_ARCH == 6

#define TIMER(offset) BOARD_REGISTER(0x40008000 + (offset))
enum {
    TIMER_START = 0x000,
    TIMER_CAPTURE = 0x040,
    TIMER_BITMODE = 0x508,
    TIMER_PRESCALER = 0x510,
    TIMER_CAPTURED = 0x540
};

void board_start_clock(void)
{
    TIMER(TIMER_BITMODE) = 3; /* 32 bits */
    TIMER(TIMER_PRESCALER) = 0;
    TIMER(TIMER_START) = 1;
}

uint32_t board_clock(void)
{
    TIMER(TIMER_CAPTURE) = 1;
    return TIMER(TIMER_CAPTURED);
}

#else

/* QEMU has no cycle counter, so this is the FPGA's. */
#define FPGA_COUNTER BOARD_REGISTER(__ARM_ARCH == 7 ? 0x40028018 : 0x50302018)

void board_start_clock(void)
{
}

uint32_t board_clock(void)
{
    return FPGA_COUNTER;
}

#endif
