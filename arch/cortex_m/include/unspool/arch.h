/* ARMv6-M, ARMv7-M and ARMv8-M. Include <unspool/unspool.h> rather than this. */
#ifndef UNSPOOL_ARCH_H
#define UNSPOOL_ARCH_H

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

#include <unspool/registers.h>

/* An address or a register's value, its signed form, and a set of registers with a bit for each. */
typedef uint32_t unspool_word;
typedef int32_t unspool_sword;
typedef uint32_t unspool_regmask;

/* The Thumb bit. A frame's PC never has it. */
#define UNSPOOL_WORD_BITS_ 32
#define UNSPOOL_CODE_BIT_ 1u

/* The registers below this are those that a step can recover. */
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && __ARM_ARCH < 8
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_PSP + 1)
#else
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_OTHER_CONTROL + 1)
#endif

/* The ready entry puts this in R12's place, which the hardware's frame has yet to fill. It vouches
 * for that frame, which is then read wherever it lies. */
#define UNSPOOL_FRAME_IS_PUSHED_ 0xb700b700u

/* A context that a switch has saved has no fault's address. This is where its S16 to S31 are. */
#ifdef __ARM_FP
#define UNSPOOL_REG_SAVED_FLOATS_ UNSPOOL_REG_MMFAR
#endif

/* The configuration's `arch` member. Cortex-M has no settings. */
typedef struct unspool_arch_config {
    uint8_t unused_;
} unspool_arch_config;

#ifdef __cplusplus
extern "C" {
#endif

struct unspool_regs;

/* Fills `regs` from LR, MSP and PSP as they were on a handler's first instruction. Afterwards, add
 * R4 to R11, the handler's XPSR and the fault's cause with unspool_regs_set. The walk itself reads
 * the hardware's trap frame, so that must lie in a declared stack. */
void unspool_regs_from_exception(struct unspool_regs *regs, unspool_word exc_return,
                                 unspool_word msp, unspool_word psp);

/* Fills `regs` for a task that PendSV has switched out. `r4_to_r11` points to those registers, and
 * `end` is the end of what PendSV pushed with them. From there up lie S16 to S31, if `exc_return`
 * says that the task used the FPU, and then the hardware's trap frame. Returns false, and leaves
 * `regs` alone, if `exc_return` is none. */
bool unspool_regs_from_switch(struct unspool_regs *regs, const unspool_word *r4_to_r11,
                              unspool_word exc_return, unspool_word end);

#ifdef __cplusplus
}
#endif

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
/* Private: copies one word, and then the rest of `count` in fives. It moves both pointers. */
#define UNSPOOL_COPY_WORDS_(to, from, count)                                                       \
    __asm__ volatile("ldmia %1!, {r2}; stmia %0!, {r2}\n"                                          \
                     ".rept %c2; ldmia %1!, {r2-r6}; stmia %0!, {r2-r6}; .endr"                    \
                     : "+l"(to), "+l"(from)                                                        \
                     : "i"((count) / 5 / ((count) % 5 == 1))                                       \
                     : "r2", "r3", "r4", "r5", "r6", "memory")

/* What unspool_regs_capture saves: R4 to R11, SP, LR, PC, XPSR and PSP. */
#define UNSPOOL_CAPTURED_ 0x3eff0u

__attribute__((always_inline)) static inline void unspool_capture_(unspool_word *value)
{
    /* ARMv6-M can store only its low registers. Unprivileged code reads PSP as zero, so a thread
     * that is on PSP gives SP instead. */
    __asm__ volatile(".syntax unified\n\t"
                     ".irp n, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15\n\t"
                     "mov r3, r\\n\n\t"
                     "str r3, [%0, #\\n * 4]\n\t"
                     ".endr\n\t"
                     "mrs r3, xpsr\n\t"
                     "str r3, [%0, #16 * 4]\n\t"
                     "mrs r3, control\n\t"
                     "lsls r3, r3, #30\n\t"
                     "mov r3, sp\n\t"
                     "bmi 1f\n\t"
                     "mrs r3, psp\n"
                     "1: str r3, [%0, #17 * 4]"
                     :
                     : "l"(value)
                     : "r3", "cc", "memory");
}
#endif

#endif /* __ASSEMBLER__ */
#endif
