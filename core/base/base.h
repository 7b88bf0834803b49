/* Small things that the whole library shares.
 *
 * Compilers turn struct assignment and aggregate initialisation into calls to memcpy and memset,
 * which the library must not need. So it sets members one by one, or uses the helpers here. */
#ifndef UNSPOOL_BASE_BASE_H
#define UNSPOOL_BASE_BASE_H

#include <unspool/private.h>

/* Tables are read in place, and records are written from words as they lie in memory. */
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "unspool supports little-endian targets alone."
#endif

/* Marks a function that one file of the library offers to another. */
#ifdef UNSPOOL_SINGLE_UNIT
#define UNSPOOL_INTERNAL __attribute__((unused)) static
#else
#define UNSPOOL_INTERNAL __attribute__((visibility("hidden")))
#endif

/* Keeps a function's locals out of its caller's frame, and its code out of its caller's loop. */
#define UNSPOOL_NOINLINE __attribute__((noinline))

/* For the few small functions that every frame runs: -Os would call them. */
#define UNSPOOL_ALWAYS_INLINE __attribute__((always_inline)) inline

#define UNSPOOL_RARELY(condition) __builtin_expect(!!(condition), 0)

/* A 64-bit CPU's trap frame is hundreds of bytes, and its kernel samples from interrupts, so it
 * gets short cuts over those. A 32-bit part keeps the flash. */
#define UNSPOOL_HAS_WIDE_FRAMES (UNSPOOL_WORD_BITS_ == 64)

#define UNSPOOL_WORD_SIZE ((unspool_word)sizeof(unspool_word))
#define UNSPOOL_WORD_BITS (8 * UNSPOOL_WORD_SIZE)
#define UNSPOOL_BIT(reg) unspool_bit((unsigned)(reg))
#define UNSPOOL_BITS(first, last) ((UNSPOOL_BIT(last) - UNSPOOL_BIT(first)) | UNSPOOL_BIT(last))
#define UNSPOOL_ALL_REGISTERS UNSPOOL_BITS(0, UNSPOOL_REG_COUNT - 1)

/* Stands for a DWARF column that the walk does not track, such as a vector register's. */
#define UNSPOOL_NO_REGISTER ((unsigned)UNSPOOL_REG_COUNT)

typedef struct unspool_walk unspool_walk;

/* Memory may have any type, so these are what the library loads from it. */
typedef unspool_word __attribute__((may_alias)) unspool_any_word;
typedef uint16_t __attribute__((may_alias)) unspool_u16;
typedef uint32_t __attribute__((may_alias)) unspool_u32;
typedef int32_t __attribute__((may_alias)) unspool_s32;

static UNSPOOL_ALWAYS_INLINE const void *unspool_pointer(unspool_word address)
{
    return (const void *)(uintptr_t)address;
}

static UNSPOOL_ALWAYS_INLINE bool unspool_contains(const unspool_range *range, unspool_word address)
{
    return address >= range->start && address < range->end;
}

static inline bool unspool_contains_all(const unspool_range *range, unspool_word address,
                                        unspool_word size)
{
    return unspool_contains(range, address) && range->end - address >= size;
}

static inline bool unspool_is_empty(const unspool_range *range)
{
    return range->end <= range->start;
}

/* For a range that the user gave by functions' addresses, which may carry the instruction set. */
static inline bool unspool_contains_code(const unspool_range *range, unspool_word address)
{
    return unspool_contains(range, address | UNSPOOL_CODE_BIT_);
}

/* A set that is wider than a word goes by halves: a shift would call the compiler's library. */
static UNSPOOL_ALWAYS_INLINE unspool_regmask unspool_bit(unsigned reg)
{
    if (sizeof(unspool_regmask) <= sizeof(unspool_word))
        return (unspool_regmask)1 << reg;
    return (unspool_regmask)(reg < 32 ? 1u << reg : (uint64_t)(1u << reg % 32) << 32);
}

static UNSPOOL_ALWAYS_INLINE bool unspool_has(unspool_regmask set, unsigned reg)
{
    if (sizeof(unspool_regmask) <= sizeof(unspool_word))
        return (set >> reg & 1) != 0;
    return ((uint32_t)(reg < 32 ? set : (uint64_t)set >> 32) >> reg % 32 & 1) != 0;
}

/* For a CPU that may lack an instruction for it. */
static inline unsigned unspool_count_trailing_zeros(unspool_regmask set)
{
    unsigned count = 0;

    for (; !(set & 1); set >>= 1)
        count++;
    return count;
}

/* These two are for structs that have a word among their members, and so consist of whole ones.
 * The copy would not end for any other size, or for zero. */
static inline void unspool_copy(void *to, const void *from, size_t size)
{
    do {
        size -= sizeof(unspool_word);
        *(unspool_any_word *)((char *)to + size) =
            *(const unspool_any_word *)((const char *)from + size);
    } while (size > 0);
}

static inline void unspool_copy_wide_regs(unspool_regs *to, const unspool_regs *from)
{
    const unspool_word *source = from->value;
    unspool_word *target = to->value;

    to->known = from->known;
    to->pc_is_return_address = from->pc_is_return_address;
#pragma GCC unroll 64
    for (unsigned reg = 0; reg < UNSPOOL_REG_COUNT - 1; reg += 2) {
        unspool_word low = source[reg], high = source[reg + 1];

        target[reg] = low, target[reg + 1] = high;
    }
    target[UNSPOOL_REG_COUNT - 1] = source[UNSPOOL_REG_COUNT - 1];
}

/* A step by rules does this twice. */
#ifdef UNSPOOL_COPY_WORDS_
static UNSPOOL_NOINLINE __attribute__((unused)) void unspool_copy_regs(unspool_regs *to,
                                                                       const unspool_regs *from)
{
    UNSPOOL_COPY_WORDS_(to, from, sizeof *to / sizeof(unspool_word));
}
#else
static UNSPOOL_ALWAYS_INLINE void unspool_copy_regs(unspool_regs *to, const unspool_regs *from)
{
    if (UNSPOOL_HAS_WIDE_FRAMES)
        unspool_copy_wide_regs(to, from);
    else
        unspool_copy(to, from, sizeof *to);
}
#endif

static inline void unspool_clear(void *object, size_t size)
{
    for (size_t i = size / sizeof(unspool_word); i > 0; i--)
        ((unspool_any_word *)object)[i - 1] = 0;
}

static UNSPOOL_ALWAYS_INLINE void unspool_copy_bytes(void *to, const void *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
}

/* Keeps the compiler from moving a store past this point, for an event that interrupts here. */
static UNSPOOL_ALWAYS_INLINE void unspool_barrier(void)
{
    __asm__ volatile("" ::: "memory");
}

static inline size_t unspool_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Gives `code` back, having noted the address that it is about. An error that is returned without
 * this is about the frame's PC. */
static inline unspool_error_code unspool_fail_at(unspool_walk *walk, unspool_error_code code,
                                                 unspool_word address)
{
    walk->result.address = address;
    return code;
}

/* The same for a context that the walk cannot follow. */
static inline unspool_error_code unspool_fail_foreign(unspool_walk *walk, unspool_error_code code,
                                                      unspool_word pc, unspool_word sp)
{
    walk->result.foreign_sp = sp;
    return unspool_fail_at(walk, code, pc);
}

static inline bool unspool_is_guess(unsigned found_by)
{
    return found_by >= UNSPOOL_FOUND_BY_WILD_CALL;
}

/* A register's value, or zero if it is not known. */
UNSPOOL_INTERNAL unspool_word unspool_value_or_zero(const unspool_regs *regs, unsigned reg);

#endif
