/* aarch64's part of base/arch.h that a timeline needs. For its own atomic operations, a compiler
 * for Linux would call its library. */
#ifndef UNSPOOL_ARCH_ATOMIC_H
#define UNSPOOL_ARCH_ATOMIC_H

#ifdef __aarch64__
#define UNSPOOL_ARCH_HAS_ATOMICS 1

/* NOLINTBEGIN(readability-non-const-parameter): the assembly writes the word */
static UNSPOOL_ALWAYS_INLINE bool unspool_arch_swap(volatile uint32_t *word, uint32_t from,
                                                    uint32_t to)
{
    uint32_t failure;

    __asm__ volatile("ldxr %w0, %1; eor %w0, %w0, %w2; cbnz %w0, 1f; stxr %w0, %w3, %1; 1:"
                     : "=&r"(failure), "+Q"(*word)
                     : "r"(from), "r"(to));
    return failure == 0;
}

static UNSPOOL_ALWAYS_INLINE void unspool_arch_increment(uint32_t *word)
{
    uint32_t value, failure;

    __asm__ volatile("1: ldxr %w0, %2; add %w0, %w0, #1; stxr %w1, %w0, %2; cbnz %w1, 1b"
                     : "=&r"(value), "=&r"(failure), "+Q"(*word));
}
/* NOLINTEND(readability-non-const-parameter) */
#endif

#endif
