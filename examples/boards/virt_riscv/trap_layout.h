/* The interrupt stub's bounds, and where its struct trap_frame keeps each register. */
#ifndef BOARD_TRAP_LAYOUT_H
#define BOARD_TRAP_LAYOUT_H

#include "board.h"

extern const char irq_entry[], irq_entry_end[];

static const unspool_slot trap_slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_X0, struct trap_frame, x),
    UNSPOOL_SLOT(UNSPOOL_REG_PC, struct trap_frame, epc),
    UNSPOOL_SLOT(BOARD_STATUS_REGISTER, struct trap_frame, status),
};

/* Members for the initialiser of an unspool_trap_layout. */
#define BOARD_TRAP_LAYOUT                                                                          \
    .slots = trap_slots, .slot_count = UNSPOOL_COUNT(trap_slots), .size = sizeof(struct trap_frame)

#endif
