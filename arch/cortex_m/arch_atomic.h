/* Cortex-M's part of base/arch.h that a timeline needs. */
#ifndef UNSPOOL_ARCH_ATOMIC_H
#define UNSPOOL_ARCH_ATOMIC_H

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define UNSPOOL_ARCH_MASKS 1
#define UNSPOOL_ARCH_IS_IN_ORDER 1

/* Unprivileged code reads PRIMASK as zero, and its writes are ignored. */
static UNSPOOL_ALWAYS_INLINE bool unspool_arch_is_masked(void)
{
    unspool_word primask;

    __asm__ volatile("mrs %0, primask" : "=r"(primask));
    return primask != 0;
}

static UNSPOOL_ALWAYS_INLINE unspool_word unspool_arch_mask(void)
{
    unspool_word primask;

    __asm__ volatile("mrs %0, primask; cpsid i" : "=r"(primask)::"memory");
    return primask;
}

static UNSPOOL_ALWAYS_INLINE void unspool_arch_unmask(unspool_word before)
{
    __asm__ volatile("msr primask, %0" ::"r"(before) : "memory");
}

#if __ARM_ARCH_ISA_THUMB >= 2
#define UNSPOOL_ARCH_STORE_PAIR(base, offset, first, second)                                       \
    __asm__ volatile("strd %0, %1, [%2, %3]" ::"r"(first), "r"(second), "r"(base), "i"(offset)     \
                     : "memory")
#endif

#ifdef __ARM_FEATURE_LDREX
#define UNSPOOL_ARCH_HAS_ATOMICS 1

static UNSPOOL_ALWAYS_INLINE bool unspool_arch_swap(volatile uint32_t *word, uint32_t from,
                                                    uint32_t to)
{
    return __atomic_compare_exchange_n(word, &from, to, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}
#else
#define UNSPOOL_ARCH_HAS_ATOMICS 0
#endif
#endif

#endif
