/* What a program in these folders gets from its board. The harness also installs the ready fault
 * entry and calls `main`. This file may grow, but a frozen program relies on all that it has. */
#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>

/* A read from here faults. */
#define HARNESS_BAD_ADDRESS 0xdead0000u

/* The stack that `main` runs on. */
extern char main_stack[], main_stack_end[];

/* RAM that harness_reset leaves as it is. */
#define HARNESS_RETAINED_SIZE 2048
extern char retained_ram[];

/* A program passes if all that it writes is "compatible\n", and it then exits with 0. */
void harness_write(const char *text, size_t length);
void harness_exit(int status);

/* Boots the program again. */
void harness_reset(void);

#endif
