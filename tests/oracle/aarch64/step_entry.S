/* Takes each software step on the stack of the code that is stepped, as an interrupt would. */
#include "trap.inc"

    .text
    .balign 2048
    .global step_vectors, step_stub, step_stub_end
step_vectors:
    .skip   0x200
step_stub:
    push_trap_frame
    mov     x0, sp
    bl      on_step
    return_from_trap
step_stub_end:
