/* The instructions of text/panic.c's unspool_call_on_stack_. The frame pointer keeps the old SP. */
#ifndef UNSPOOL_ARCH_CALL_ON_STACK_H
#define UNSPOOL_ARCH_CALL_ON_STACK_H

#define UNSPOOL_ARCH_CALL_ON_STACK                                                                 \
    "pushq %rbp\n"                                                                                 \
    ".cfi_def_cfa_offset 16; .cfi_offset %rbp, -16\n"                                              \
    "movq %rsp, %rbp\n"                                                                            \
    ".cfi_def_cfa_register %rbp\n"                                                                 \
    "movq %rdx, %rsp\n"                                                                            \
    "call *%rcx\n"                                                                                 \
    "leave\n"                                                                                      \
    ".cfi_def_cfa %rsp, 8; .cfi_restore %rbp\n"                                                    \
    "ret\n"

#endif
