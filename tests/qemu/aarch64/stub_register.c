#include "demo.h"

extern const char irq_entry[], irq_entry_end[];

static const unspool_slot slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_X0, struct trap_frame, x),
    UNSPOOL_SLOT(UNSPOOL_REG_SP_EL0, struct trap_frame, sp_el0),
    UNSPOOL_SLOT(UNSPOOL_REG_PC, struct trap_frame, elr),
    UNSPOOL_SLOT(UNSPOOL_REG_SPSR, struct trap_frame, spsr),
};

static const unspool_trap_layout layout = {
    .slots = slots,
    .slot_count = UNSPOOL_COUNT(slots),
    .size = sizeof(struct trap_frame),
    .frame_register = UNSPOOL_REG_X0 + 19,
};

#define REGIONS UNSPOOL_TRAP_STUB(irq_entry, irq_entry_end, &layout),
#include "config.h"
