/* Takes each tick on the stack of the code that is stepped, as an interrupt would. */
#include "trap.inc"

#define MTIMECMP 0x02004000
#define MTIME 0x0200bff8
#define MIE_TIMER 0x80

    .text
    .balign 4
    .global step_stub, step_stub_end
step_stub:
    push_trap_frame
    mv      a0, sp
    call    on_step
    lw      a0, timer_delay
    bnez    a0, 1f
    csrw    mie, zero
1:  li      a1, MTIMECMP
    sw      a0, (a1)
    li      a1, MTIME
    sw      zero, (a1)
    return_from_trap
step_stub_end:

    .global timer_start, timer_runway, timer_runway_end
timer_start:
    lla     a0, step_stub
    csrw    mtvec, a0
    li      a0, MIE_TIMER
    csrw    mie, a0
    csrsi   mstatus, 8
timer_runway:
    .rept   64
    c.li    a0, 0
    .endr
timer_runway_end:
    ret
