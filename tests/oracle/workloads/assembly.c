/* Calls the routines of ARCH/routines.S, which are written as those of kernels and C libraries are.
 * Each architecture has the same ones, in its own idiom. */
#include "workloads.h"

typedef unsigned callback(unsigned n);

/* With right CFI. */
unsigned asm_sum(const unsigned *words, size_t count); /* saves registers, after an early return */
unsigned asm_apply(callback *f, unsigned n);           /* f(n) + n, with a frame pointer */
unsigned asm_apply_next(callback *f, unsigned n);      /* asm_apply(f, f(n)), as a tail call */
unsigned asm_apply_or(callback *f, unsigned n);        /* f(n) | n, in the tail of asm_apply_and */
unsigned asm_apply_and(callback *f, unsigned n);       /* f(n) & n */
size_t asm_size(const char *text); /* asm_length(text) + 1, with the return address in a register */

/* With no CFI. */
size_t asm_length(const char *text);                  /* a leaf with no frame */
void asm_swap(unsigned *a, unsigned *b);              /* a leaf that saves registers */
unsigned asm_apply_twice(callback *f, unsigned n);    /* f(f(n)) + n, with no frame pointer */
unsigned asm_apply_aligned(callback *f, unsigned n);  /* f(n), on a realigned stack */
unsigned asm_jump(callback *f, unsigned n);           /* f(n), as a tail call */
unsigned asm_apply_xor(callback *f, unsigned n);      /* f(n) ^ n, in the tail of the next */
unsigned asm_apply_subtract(callback *f, unsigned n); /* f(n) - n */

/* With no CFI, at labels that have no type or size. */
void asm_zero(char *to, size_t size); /* falls into the next */
void asm_fill(char *to, size_t size, int value);
unsigned asm_series(callback *f, unsigned n); /* f(1) + ... + f(n), through a local subroutine */

static __attribute__((noinline)) unsigned triple(unsigned n)
{
    volatile unsigned kept[3] = {n, n, n};

    return kept[0] + kept[1] + kept[2];
}

/* Puts assembly in the middle of a trace twice. */
static unsigned quadruple(unsigned n)
{
    return asm_apply_aligned(triple, n) + n;
}

static void run(void)
{
    for (unsigned n = 1; n <= 3; n++) {
        unsigned words[3];
        char text[8];

        words[0] = n, words[1] = 10, words[2] = 100;
        workload_require(asm_sum(words, 0) == 0 && asm_sum(words, 3) == n + 110);
        workload_require(asm_apply(triple, n) == 4 * n);
        workload_require(asm_apply_next(triple, n) == 12 * n);
        workload_require(asm_apply_or(triple, n) == (3 * n | n));
        workload_require(asm_apply_and(triple, n) == (3 * n & n));

        asm_zero(text, sizeof text);
        asm_fill(text, n, 'x');
        workload_require(asm_length(text) == n && asm_size(text) == n + 1);
        asm_swap(&words[0], &words[1]);
        workload_require(words[0] == 10 && words[1] == n);
        workload_require(asm_apply_twice(quadruple, n) == 17 * n);
        workload_require(asm_jump(triple, n) == 3 * n);
        workload_require(asm_apply_xor(triple, n) == (3 * n ^ n));
        workload_require(asm_apply_subtract(triple, n) == 2 * n);
        workload_require(asm_series(triple, n) == 3 * n * (n + 1) / 2);
    }
}

const workload assembly_routines = {"assembly", run, false, NULL};
