/* For ARCH/routines.S. assembly.c says what each routine does. */

.macro function name
    .global \name
    .type   \name, %function
\name:
.endm

.macro end name
    .size   \name, . - \name
.endm

    .section .note.GNU-stack, "", %progbits
    .section .text.routines, "ax"
    .balign 4
