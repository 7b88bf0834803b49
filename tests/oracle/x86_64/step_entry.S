#include "trap.inc"

    .text
    .global step_stub, step_stub_end
step_stub:
    push_trap_frame
    movq    %rsp, %rdi
    call    on_step
    return_from_trap
step_stub_end:
