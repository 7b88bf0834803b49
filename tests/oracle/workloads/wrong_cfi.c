/* Shows that the oracle can fail. `lies` says that its frame is larger than it is, by just so much
 * that the table leads to a real return address, of the wrong frame. */
#include "workloads.h"

void calls_liar(void);

#if defined(__aarch64__)
#define PUSH "str x30, [sp, #-16]!\n .cfi_offset x30, -16"
#define POP "ldr x30, [sp], #16\n .cfi_def_cfa_offset 0\n .cfi_restore x30\n ret"
#define CALL "bl"
#elif defined(__arm__)
#define PUSH "push {r1-r3, lr}\n .cfi_offset lr, -4"
#define POP "pop {r1-r3, pc}"
#define CALL "bl"
#elif defined(__riscv)
#define WORD(op)                                                                                   \
    ".if " XLEN(__riscv_xlen) " == 64\n" op "d ra, (sp)\n.else\n" op "w ra, (sp)\n.endif\n"
#define XLEN(bits) QUOTE(bits)
#define QUOTE(text) #text
#define PUSH "addi sp, sp, -16\n .cfi_def_cfa_offset 16\n" WORD("s") ".cfi_offset ra, -16"
#define POP                                                                                        \
    WORD("l")                                                                                      \
    ".cfi_def_cfa_offset 16\n addi sp, sp, 16\n .cfi_def_cfa_offset 0\n .cfi_restore ra\n ret"
#define CALL "call"
#else
#define PUSH "push %rax"
#define POP "pop %rax\n .cfi_def_cfa_offset 8\n ret"
#define CALL "call"
#endif

#define FUNCTION(name, size, body)                                                                 \
    ".type " #name ", %function\n" #name ": .cfi_startproc\n" PUSH "\n .cfi_def_cfa_offset " #size \
    "\n" body "\n" POP "\n .cfi_endproc\n .size " #name ", . - " #name "\n"

__asm__(".pushsection .text\n" FUNCTION(lies, 32, "nop")
            FUNCTION(calls_liar, 16, CALL " lies") ".popsection");

static const workload wrong_cfi = {"wrong CFI", calls_liar, false, NULL};
const workload *const workloads[] = {&wrong_cfi, NULL};
