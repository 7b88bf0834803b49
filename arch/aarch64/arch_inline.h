/* AArch64's part of base/arch.h that every step needs. */
#ifndef UNSPOOL_ARCH_INLINE_H
#define UNSPOOL_ARCH_INLINE_H

#include "base/reader.h"

#define UNSPOOL_ARCH_RECORD_FP ((unspool_word)0)
#define UNSPOOL_ARCH_RECORD_RA ((unspool_word)8)
#define UNSPOOL_ARCH_LONGEST_PUSH 512u /* STP */
#define UNSPOOL_ARCH_STACK_ALIGN ((unspool_word)16)
#define UNSPOOL_ARCH_CAN_DIVIDE 1
#define UNSPOOL_ARCH_CHECKS_STACK
#define UNSPOOL_ARCH_HAS_BANKED_SP
#define UNSPOOL_ARCH_HAS_BEGIN
#define UNSPOOL_ARCH_HAS_DECODER 1
#define UNSPOOL_ARCH_HAS_VENDOR_STATE
#define UNSPOOL_ARCH_KNOWS_CAPTURE

enum {
    DW_CFA_AARCH64_set_ra_state = 0x2b,
    DW_CFA_AARCH64_negate_ra_state_with_pc = 0x2c,
    DW_CFA_AARCH64_negate_ra_state = 0x2d,

    DW_AARCH64_RA_SIGNED_SP = 1,
    DW_AARCH64_RA_SIGNED_SP_PC = 2,
};

#define ESR_CLASS(esr) ((unsigned)((esr) >> 26 & 0x3f))
#define EC_SVC 0x15
#define EC_HVC 0x16
/* These are from a lower level. The same from the same level is one more. */
#define EC_INSTRUCTION_ABORT 0x20
#define EC_DATA_ABORT 0x24
#define EC_WATCHPOINT 0x34
#define ESR_IS_CLASS(esr, class) ((ESR_CLASS(esr) & ~1u) == (class))
#define ESR_FAR_NOT_VALID (1u << 10)

/* SPSR.M */
#define SPSR_AARCH32 0x10u
#define SPSR_OWN_SP 0x01u
#define SPSR_LEVEL(spsr) ((unsigned)((spsr) >> 2 & 3))

static UNSPOOL_ALWAYS_INLINE unsigned unspool_arch_lowest(unspool_regmask set)
{
    return (unsigned)__builtin_ctzll(set);
}

static inline bool unspool_arch_vendor_instruction(unsigned opcode, unspool_reader *operands,
                                                   uint8_t *state)
{
    switch (opcode) {
    case DW_CFA_AARCH64_negate_ra_state:
        *state = *state ? 0 : DW_AARCH64_RA_SIGNED_SP;
        return true;
    case DW_CFA_AARCH64_negate_ra_state_with_pc:
        *state = *state ? 0 : DW_AARCH64_RA_SIGNED_SP_PC;
        return true;
    case DW_CFA_AARCH64_set_ra_state:
        *state = unspool_read_uleb128(operands) & 15;
        unspool_read_uleb128(operands); /* where it was signed: only authentication needs that */
        return true;
    default:
        return false;
    }
}

/* Strips a signature without authenticating it, so neither key is needed and nothing can trap.
 * Bit 55 says which half of the address space the pointer is in. */
static inline unspool_word unspool_arch_code_address(const unspool_config *config,
                                                     unspool_word saved)
{
    unsigned bits = config->arch.address_bits;
    unspool_word signature;

#ifdef __aarch64__
    if (bits == 0) {
        register unspool_word lr __asm__("x30") = saved;

        __asm__("hint #7" : "+r"(lr)); /* XPACLRI, or a NOP where nothing is ever signed */
        return lr;
    }
#endif
    signature = ~(unspool_word)0 << (bits > 0 && bits <= 55 ? bits : 48);
    return saved >> 55 & 1 ? saved | signature : saved & ~signature;
}

/* The state may also be given as a rule for its column. */
static inline unspool_word unspool_arch_return_address(const unspool_config *config,
                                                       unspool_word saved, uint8_t state,
                                                       const unspool_regs *caller)
{
    if (caller && unspool_has(caller->known, UNSPOOL_REG_RA_SIGN_STATE))
        state = caller->value[UNSPOOL_REG_RA_SIGN_STATE] & 15;
    return state ? unspool_arch_code_address(config, saved) : saved;
}

static inline void unspool_arch_begin(const unspool_config *config, unspool_regs *regs)
{
    if (config->arch.vector_granule && !unspool_has(regs->known, UNSPOOL_REG_VG))
        unspool_regs_set(regs, UNSPOOL_REG_VG, config->arch.vector_granule);
    /* SVC and HVC leave ELR past themselves, as a call does, and may end a function. */
    if (unspool_has(regs->known, UNSPOOL_REG_ESR) &&
        (ESR_CLASS(regs->value[UNSPOOL_REG_ESR]) == EC_SVC ||
         ESR_CLASS(regs->value[UNSPOOL_REG_ESR]) == EC_HVC))
        regs->pc_is_return_address = true;
    if (regs->pc_is_return_address)
        regs->value[UNSPOOL_REG_PC] =
            unspool_arch_code_address(config, regs->value[UNSPOOL_REG_PC]);
}

static inline bool unspool_arch_lacks_room(const unspool_regs *regs)
{
    return !unspool_has(regs->known, UNSPOOL_REG_ESR);
}

static inline void unspool_arch_select_banked_sp(unspool_regs *regs)
{
    if (unspool_has(regs->known, UNSPOOL_REG_SP_EL0) &&
        unspool_has(regs->known, UNSPOOL_REG_SPSR) &&
        !(regs->value[UNSPOOL_REG_SPSR] & SPSR_OWN_SP))
        regs->value[UNSPOOL_REG_SP] = regs->value[UNSPOOL_REG_SP_EL0];
}

#define UNSPOOL_ARCH_MODE_BITS 0x1fu

/* Its upper half has only a few bits, at the bottom, and M[1] is zero unless it is AArch32's. */
static inline bool unspool_arch_could_be_status(unspool_word word)
{
    return word >> 40 == 0 && (word & SPSR_AARCH32 || !(word & 2));
}

static inline bool unspool_arch_is_unprivileged(const unspool_regs *regs)
{
    return unspool_has(regs->known, UNSPOOL_REG_SPSR) &&
           SPSR_LEVEL(regs->value[UNSPOOL_REG_SPSR]) == 0;
}

#include "arch_atomic.h"
#include "arch_call_on_stack.h"

#endif
