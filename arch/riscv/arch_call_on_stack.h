/* The instructions of text/panic.c's unspool_call_on_stack_. The frame pointer keeps the old SP. */
#ifndef UNSPOOL_ARCH_CALL_ON_STACK_H
#define UNSPOOL_ARCH_CALL_ON_STACK_H

#if UNSPOOL_RISCV_XLEN == 64
#define UNSPOOL_ARCH_CALL_ON_STACK UNSPOOL_CALL_ON_STACK_BY("sd", "ld")
#else
#define UNSPOOL_ARCH_CALL_ON_STACK UNSPOOL_CALL_ON_STACK_BY("sw", "lw")
#endif

/* clang-format off */
#define UNSPOOL_CALL_ON_STACK_BY(store, load)                                                      \
    "addi sp, sp, -16\n"                                                                           \
    ".cfi_def_cfa_offset 16\n"                                                                     \
    store " ra, 8(sp)\n"                                                                           \
    store " s0, 0(sp)\n"                                                                           \
    ".cfi_offset ra, -8; .cfi_offset s0, -16\n"                                                    \
    "mv s0, sp\n"                                                                                  \
    ".cfi_def_cfa_register s0\n"                                                                   \
    "mv sp, a2\n"                                                                                  \
    "jalr a3\n"                                                                                    \
    "mv sp, s0\n"                                                                                  \
    ".cfi_def_cfa_register sp\n"                                                                   \
    load " ra, 8(sp)\n"                                                                            \
    load " s0, 0(sp)\n"                                                                            \
    ".cfi_restore ra; .cfi_restore s0\n"                                                           \
    "addi sp, sp, 16\n"                                                                            \
    ".cfi_def_cfa_offset 0\n"                                                                      \
    "ret\n"
/* clang-format on */

#endif
