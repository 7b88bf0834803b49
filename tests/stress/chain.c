/* Functions of four shapes: small, six saved registers, a stack buffer, and alloca. */
#include "chain.h"

#define NOINLINE __attribute__((noinline, noclone))
#define ESCAPE(pointer) __asm__ volatile("" : : "r"(pointer) : "memory")

#define SMALL(name, call)                                                                          \
    static NOINLINE int name(int n)                                                                \
    {                                                                                              \
        int result = (call);                                                                       \
        ESCAPE(n);                                                                                 \
        return result + 1;                                                                         \
    }

#define SAVING(name, call)                                                                         \
    static NOINLINE int name(int n)                                                                \
    {                                                                                              \
        int result = (call);                                                                       \
        __asm__ volatile("" ::: CALLEE_SAVED);                                                     \
        return result + 1;                                                                         \
    }

#define BUFFERED(name, call)                                                                       \
    static NOINLINE int name(int n)                                                                \
    {                                                                                              \
        char buffer[96];                                                                           \
        ESCAPE(buffer);                                                                            \
        return (call) + 1;                                                                         \
    }

#define ALLOCATING(name, call)                                                                     \
    static NOINLINE int name(int n)                                                                \
    {                                                                                              \
        ESCAPE(n);                                                                                 \
        ESCAPE(__builtin_alloca((unsigned)n % 64));                                                \
        return (call) + 1;                                                                         \
    }

#define FOUR(name, call)                                                                           \
    SMALL(name##_4, call)                                                                          \
    SAVING(name##_3, name##_4(n))                                                                  \
    BUFFERED(name##_2, name##_3(n))                                                                \
    ALLOCATING(name, name##_2(n))

static volatile int argument = 40;

FOUR(h, (measure_here(), n))
FOUR(g, h(n))
FOUR(f, g(n))
FOUR(e, f(n))
FOUR(d, trap(e, irq_stack_end) + n)
FOUR(c, d(n))
FOUR(b, c(n))
FOUR(a, b(n))

void run_chain(void)
{
    a(argument);
}
