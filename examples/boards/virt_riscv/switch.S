/* The tick. A context is a `struct trap_frame`. */
#include "trap.inc"

    vector_table board_vectors, tick_entry

    .section .text.tick_entry, "ax"
    .type   tick_entry, %function
tick_entry:
    push_trap_frame
    mv      a0, sp
    lla     sp, irq_stack_end
    call    board_tick
    mv      sp, a0
    return_from_trap
    .size   tick_entry, . - tick_entry
