/* The demo's pretend driver, which the scenarios share. */
#ifndef DEMO_H
#define DEMO_H

#include "board.h"

/* So that each function of these small programs has a frame to show. */
#define NOINLINE __attribute__((noinline))

/* Points nowhere. */
extern const uint8_t *volatile rx_buffer;

unsigned parse_packet(const uint8_t *packet);

/* A long job that runs with interrupts on. */
_Noreturn void checksum(void);

#endif
