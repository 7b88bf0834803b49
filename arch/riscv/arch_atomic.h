/* RISC-V's part of base/arch.h that a timeline needs. A hart with no A extension is taken to run in
 * machine mode. */
#ifndef UNSPOOL_ARCH_ATOMIC_H
#define UNSPOOL_ARCH_ATOMIC_H

#if defined(__riscv) && !defined(__riscv_atomic)
#define UNSPOOL_ARCH_HAS_ATOMICS 0
#define UNSPOOL_ARCH_MASKS 1

static UNSPOOL_ALWAYS_INLINE bool unspool_arch_is_masked(void)
{
    return true;
}

/* Bit 3 is MIE. */
static UNSPOOL_ALWAYS_INLINE unspool_word unspool_arch_mask(void)
{
    unspool_word status;

    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrrci %0, mstatus, 8\n.option pop"
                     : "=r"(status)::"memory");
    return status & 8;
}

static UNSPOOL_ALWAYS_INLINE void unspool_arch_unmask(unspool_word before)
{
    __asm__ volatile(
        ".option push\n.option arch, +zicsr\ncsrs mstatus, %0\n.option pop" ::"r"(before)
        : "memory");
}
#endif

#endif
