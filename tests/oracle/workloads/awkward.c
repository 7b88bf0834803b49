/* Frames of the shapes that unwinders get wrong. */
#include <stdarg.h>
#include <stdint.h>

#include "workloads.h"

#define NOINLINE __attribute__((noinline))
/* In one image these functions run from RAM, too far from the others for an Arm branch. */
#ifdef ORACLE_RAM_CODE
#define FAR __attribute__((section(".ram_code")))
#else
#define FAR
#endif
/* NOLINTBEGIN(misc-no-recursion) */

static volatile unsigned sink;

/* Makes a buffer escape, so that its frame is really built. */
static NOINLINE unsigned touch(volatile char *buffer, size_t size)
{
    buffer[0] = 1;
    buffer[size - 1] = 2;
    __asm__ volatile("" : : "r"(buffer) : "memory");
    return (unsigned)buffer[0];
}

static NOINLINE FAR unsigned over_aligned(unsigned n)
{
    _Alignas(128) char buffer[200];

    return touch(buffer, sizeof buffer) + n;
}

static NOINLINE unsigned with_alloca(unsigned n)
{
    char *buffer = __builtin_alloca(n + 1);

    return touch(buffer, n + 1) + over_aligned(n);
}

/* On x86_64 GCC gives this one a CFA that is read from memory. */
static NOINLINE unsigned realigned_with_stack_arguments(unsigned a, unsigned b, unsigned c,
                                                        unsigned d, unsigned e, unsigned f,
                                                        unsigned g, unsigned h, unsigned i)
{
    _Alignas(64) char aligned[64];
    char variable[a + 1];

    return touch(aligned, sizeof aligned) + touch(variable, a + 1) + with_alloca(b) + c + d + e +
           f + g + h + i;
}

static NOINLINE FAR unsigned huge_frame(unsigned n)
{
    char buffer[HUGE_FRAME_SIZE];

    return touch(buffer, sizeof buffer) + with_alloca(n);
}

static FAR unsigned tail_odd(unsigned n);

static NOINLINE unsigned tail_even(unsigned n)
{
    sink += over_aligned(n);
    return n == 0 ? with_alloca(3) : tail_odd(n - 1);
}

static NOINLINE FAR unsigned tail_odd(unsigned n)
{
    static unsigned (*volatile next)(unsigned) = tail_even;

    return n == 0 ? 0 : next(n - 1);
}

static NOINLINE __attribute__((cold)) unsigned complain(unsigned n)
{
    return sink += n;
}

static NOINLINE FAR unsigned with_cold_part(unsigned n)
{
    unsigned kept = with_alloca(n);

    if (n % 3 == 0) {
        kept += complain(n);
        kept *= complain(kept) + over_aligned(kept);
    }
    return kept + over_aligned(n);
}

/* Shrink-wrapped, with several epilogues. */
static NOINLINE FAR unsigned many_exits(unsigned n)
{
    unsigned first, second;

    if (n < 2)
        return n;
    first = many_exits(n - 1);
    if (first % 4 == 3)
        return first + sink;
    second = many_exits(n - 2);
    if (second > first)
        return tail_odd(1);
    return first + second;
}

static NOINLINE FAR unsigned variadic(unsigned count, ...)
{
    va_list arguments;
    unsigned sum = 0;

    va_start(arguments, count);
    while (count-- > 0)
        sum += va_arg(arguments, unsigned) + (unsigned)va_arg(arguments, double);
    va_end(arguments);
    return sum;
}

static NOINLINE FAR unsigned wide_arithmetic(unsigned n)
{
    volatile uint64_t wide = 0x123456789abcdefu * n;
    volatile double real = n;

    return (unsigned)(wide / (n + 7)) + (unsigned)((int)sink / (int)(n + 1)) +
           (unsigned)(real * 1.5 / (real + 2));
}

static NOINLINE unsigned dispatch(unsigned n)
{
    switch (n % 8) {
    case 0:
        return huge_frame(n) + 1;
    case 1:
        return tail_even(n % 5 + 2);
    case 2:
        return many_exits(7) + 2;
    case 3:
        return variadic(4, n, 1.0, n, 2.0, n, 3.0, n, 4.0) + 3;
    case 4:
        return realigned_with_stack_arguments(n, n, 3, sink, 5, 6, sink, sink, sink) + 4;
    case 5:
        return wide_arithmetic(n) + 5;
    default:
        return with_cold_part(n) + 6;
    }
}

static void run(void)
{
    for (unsigned n = 0; n < 48; n++)
        sink += dispatch(n);
}
/* NOLINTEND(misc-no-recursion) */

const workload awkward_frames = {"awkward frames", run, false, NULL};
