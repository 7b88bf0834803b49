/* What the architectures' fault entries share. */
#ifndef UNSPOOL_PORT_FAULT_REPORT_H
#define UNSPOOL_PORT_FAULT_REPORT_H

#include <unspool/fault.h>

/* The entries' assembly finds the stack's end from these two. They are defined in C, which is
 * compiled as the library is, and so knows how much that needs. */
extern char unspool_reserve_stack[];
extern const uint32_t unspool_reserve_stack_size;

/* Does as much as has not yet been seen to fault. When it returns, the entry halts. */
void unspool_fault_report(const unspool_regs *regs);

bool unspool_fault_has_begun(void);

#endif
