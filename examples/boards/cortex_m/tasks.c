/* Contexts for switch.S, and SysTick. */
#include "board.h"

#define SYST_CSR BOARD_REGISTER(0xe000e010)
#define SYST_RVR BOARD_REGISTER(0xe000e014)
#define SYST_ON_CPU_CLOCK 7u
#define CPU_MHZ (__ARM_ARCH == 6 ? 16u : __ARM_ARCH == 7 ? 25u : 20u)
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
