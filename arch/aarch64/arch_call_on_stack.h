/* The instructions of text/panic.c's unspool_call_on_stack_. The frame pointer keeps the old SP. */
#ifndef UNSPOOL_ARCH_CALL_ON_STACK_H
#define UNSPOOL_ARCH_CALL_ON_STACK_H

#define UNSPOOL_ARCH_CALL_ON_STACK                                                                 \
    "stp x29, x30, [sp, #-16]!\n"                                                                  \
    ".cfi_def_cfa_offset 16; .cfi_offset x29, -16; .cfi_offset x30, -8\n"                          \
    "mov x29, sp\n"                                                                                \
    ".cfi_def_cfa_register x29\n"                                                                  \
    "mov sp, x2\n"                                                                                 \
    "blr x3\n"                                                                                     \
    "mov sp, x29\n"                                                                                \
    "ldp x29, x30, [sp], #16\n"                                                                    \
    ".cfi_def_cfa sp, 0; .cfi_restore x29; .cfi_restore x30\n"                                     \
    "ret\n"

#endif
