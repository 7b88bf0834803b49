/* A vector stub for the tests that cross one. It is function STUB, and has no CFI. */
#ifndef TRAPS_H
#define TRAPS_H

#include "assembler.h"

#define STUB 20

struct trap_frame {
    word scratch, pc, sp;
    uint32_t mode, junk;
    word link_register;
};

/* Starts with a slot for each member but `junk`. */
extern unspool_trap_layout layout;

void declare_stub(void);

/* Writes a frame at `address` for kernel code that was interrupted at `pc` and `sp`. */
struct trap_frame *put_trap_frame(word address, word pc, word sp);

#endif
