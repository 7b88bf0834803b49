/* What the measured firmware and its crash handling give each other. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "board.h"

/* program.c. Each first shows how far the painted stack has been used. */
void power_off(void);
void reboot(void);

/* crash.c. If the last boot left a record, this prints it and ends the run. */
void report_last_crash(void);
/* Dumps an assert, and returns the SP with which it was called. */
uintptr_t fail_assertion(void);

#endif
