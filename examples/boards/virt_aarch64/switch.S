/* The tick. A context is a `struct trap_frame`. */
#include "trap.inc"

    vector_table board_vectors, tick_entry

    .section .text.tick_entry, "ax"
    .type   tick_entry, %function
tick_entry:
    push_trap_frame
    mov     x0, sp
    adrp    x1, irq_stack_end
    mov     sp, x1
    bl      board_tick
    mov     sp, x0
    return_from_trap
    .size   tick_entry, . - tick_entry
