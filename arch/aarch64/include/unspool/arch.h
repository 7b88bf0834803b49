/* AArch64, at any exception level. Include <unspool/unspool.h> rather than this. */
#ifndef UNSPOOL_ARCH_H
#define UNSPOOL_ARCH_H

/* The CFI column for SPSR, to which DWARF assigns none. If a stub's .cfi_signal_frame CFI has a
 * rule for it, as in `.cfi_offset UNSPOOL_COLUMN_SPSR, -8`, the walk can tell which mode was
 * interrupted. */
#define UNSPOOL_COLUMN_SPSR 255
/* The same for SP_EL0. It becomes the interrupted SP if SPSR says that the code was using it. */
#define UNSPOOL_COLUMN_SP_EL0 254

#ifndef __ASSEMBLER__

#include <stdint.h>

#include <unspool/registers.h>

/* An address or a register's value, its signed form, and a set of registers with a bit for each. */
typedef uint64_t unspool_word;
typedef int64_t unspool_sword;
typedef uint64_t unspool_regmask;

#define UNSPOOL_WORD_BITS_ 64
#define UNSPOOL_CODE_BIT_ 0u

/* The registers below this are those that a step can recover. */
#define UNSPOOL_REG_TRACKED_ (UNSPOOL_REG_SP_EL0 + 1)

/* The configuration's `arch` member. */
typedef struct unspool_arch_config {
    /* The number of bits in a virtual address, which is 64 - TCR.TnSZ. The bits above them hold a
     * return address's signature. Default: the CPU strips the signature, which is right for code at
     * the exception level that the walk runs at. */
    uint8_t address_bits;
    /* SVE's vector length in units of 64 bits, for contexts that do not give UNSPOOL_REG_VG.
     * Default: unknown, so a frame whose size depends on it stops the walk. */
    uint8_t vector_granule;
} unspool_arch_config;

#ifdef __aarch64__
#define UNSPOOL_HAS_SPARE_STACK_

/* What unspool_regs_capture saves: x19 to x30, SP and PC. The rules for a function's body need no
 * others. */
#define UNSPOOL_CAPTURED_ 0x1fff80000u

__attribute__((always_inline)) static inline void unspool_capture_(unspool_word *value)
{
    __asm__ volatile("stp x19, x20, [%0, #19 * 8]\n\t"
                     "stp x21, x22, [%0, #21 * 8]\n\t"
                     "stp x23, x24, [%0, #23 * 8]\n\t"
                     "stp x25, x26, [%0, #25 * 8]\n\t"
                     "stp x27, x28, [%0, #27 * 8]\n\t"
                     "stp x29, x30, [%0, #29 * 8]\n\t"
                     "mov x16, sp\n\t"
                     "adr x17, .\n\t"
                     "stp x16, x17, [%0, #31 * 8]"
                     :
                     : "r"(value)
                     : "x16", "x17", "memory");
}
#endif

#endif /* __ASSEMBLER__ */
#endif
