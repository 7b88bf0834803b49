#include "trap.inc"

    .text
    .global step_entry
step_entry:
    push_trap_frame
    movq    %rsp, %rdi
    call    on_step
    return_from_trap
