/* Shows that the oracle can fail. `lies` says that its frame is larger than it is, by just so much
 * that the table leads to a real return address, of the wrong frame. */
#include "workloads.h"

void calls_liar(void);

#ifdef __aarch64__
#define FUNCTION(name, size, body)                                                                 \
    #name ": .cfi_startproc\n str x30, [sp, #-16]!\n .cfi_def_cfa_offset " #size "\n"              \
          ".cfi_offset x30, -16\n" body "\n ldr x30, [sp], #16\n .cfi_def_cfa_offset 0\n"          \
          ".cfi_restore x30\n ret\n .cfi_endproc\n"                                                \
          ".type " #name ", %function\n .size " #name ", . - " #name "\n"
#define CALL "bl"
#else
#define FUNCTION(name, size, body)                                                                 \
    #name ": .cfi_startproc\n push %rax\n .cfi_def_cfa_offset " #size "\n" body "\n"               \
          "pop %rax\n .cfi_def_cfa_offset 8\n ret\n .cfi_endproc\n"                                \
          ".type " #name ", %function\n .size " #name ", . - " #name "\n"
#define CALL "call"
#endif

__asm__(".pushsection .text\n" FUNCTION(lies, 32, "nop")
            FUNCTION(calls_liar, 16, CALL " lies") ".popsection");

static const workload wrong_cfi = {"wrong CFI", calls_liar, false};
const workload *const workloads[] = {&wrong_cfi, NULL};
