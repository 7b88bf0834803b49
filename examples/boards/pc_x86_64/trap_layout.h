/* The interrupt stub's bounds, and where its struct trap_frame keeps each register. */
#ifndef BOARD_TRAP_LAYOUT_H
#define BOARD_TRAP_LAYOUT_H

#include "board.h"

extern const char irq_entry_end[];

static const unspool_slot trap_slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_RAX, struct trap_frame, general),
    UNSPOOL_SLOT(UNSPOOL_REG_RIP, struct trap_frame, rip),
    UNSPOOL_SLOT(UNSPOOL_REG_CS, struct trap_frame, cs),
    UNSPOOL_SLOT(UNSPOOL_REG_RSP, struct trap_frame, rsp),
};

/* Members for the initialiser of an unspool_trap_layout. */
#define BOARD_TRAP_LAYOUT                                                                          \
    .slots = trap_slots, .slot_count = UNSPOOL_COUNT(trap_slots), .size = sizeof(struct trap_frame)

#endif
