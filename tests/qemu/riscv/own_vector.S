/* It ends the run at any trap that is not an overflow. */
#include <unspool/vectors.h>

    .section .text.own_vector, "ax"
    .balign 4
    .global own_vector
own_vector:
    .cfi_startproc
    unspool_check_stack s, 256
    tail    board_finish
    .cfi_endproc

    .section .note.GNU-stack, "", %progbits
