/* The few library functions that the workloads link against on a board. The byte loops are slow,
 * and that is welcome: each turn is a sample. */
#include "workloads.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#define NEVER_CALLED(name)                                                                         \
    __attribute__((weak)) void name(void)                                                          \
    {                                                                                              \
        workload_require(false);                                                                   \
    }

NEVER_CALLED(__gxx_personality_v0)
NEVER_CALLED(__cxa_pure_virtual)
NEVER_CALLED(_Unwind_Resume)

#ifdef __arm__ /* newlib's printf allocates, and refers to files */
NEVER_CALLED(_close)
NEVER_CALLED(_exit)
NEVER_CALLED(_fstat)
NEVER_CALLED(_getpid)
NEVER_CALLED(_isatty)
NEVER_CALLED(_kill)
NEVER_CALLED(_lseek)
NEVER_CALLED(_read)
NEVER_CALLED(_write)

void *_sbrk(size_t size)
{
    return workload_alloc(size);
}
#endif

#ifdef __x86_64__ /* which has no C library for bare metal */
NEVER_CALLED(__stack_chk_fail)
NEVER_CALLED(malloc)
NEVER_CALLED(free)

void *memmove(void *to, const void *from, size_t size)
{
    char *t = to;
    const char *f = from;

    for (size_t i = 0; i < size; i++)
        t[t < f ? i : size - 1 - i] = f[t < f ? i : size - 1 - i];
    return to;
}

void *memcpy(void *to, const void *from, size_t size)
{
    return memmove(to, from, size);
}

void *memset(void *to, int value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((char *)to)[i] = (char)value;
    return to;
}

int memcmp(const void *a, const void *b, size_t size)
{
    const unsigned char *x = a, *y = b;

    for (size_t i = 0; i < size; i++)
        if (x[i] != y[i])
            return x[i] - y[i];
    return 0;
}

int bcmp(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size);
}
#endif
/* NOLINTEND(bugprone-reserved-identifier) */
