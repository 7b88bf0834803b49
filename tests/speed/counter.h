/* Counts instructions on a board, under `-icount`. */
#ifndef COUNTER_H
#define COUNTER_H

#include "board.h"

#ifdef __aarch64__
static inline void start_counter(void)
{
    const uint64_t instructions_retired = 8, on = 1;

    __asm__ volatile("msr pmevtyper0_el0, %0; msr pmcntenset_el0, %1; msr pmcr_el0, %1; isb" ::"r"(
                         instructions_retired),
                     "r"(on));
}

static inline uint32_t read_counter(void)
{
    uint64_t count;

    __asm__ volatile("mrs %0, pmevcntr0_el0" : "=r"(count)::"memory");
    return (uint32_t)count;
}
#elif defined(__x86_64__)
static inline void start_counter(void)
{
}

static inline uint32_t read_counter(void)
{
    return (uint32_t)__builtin_ia32_rdtsc();
}
#else
#define SYST_CSR BOARD_REGISTER(0xe000e010)
#define SYST_RVR BOARD_REGISTER(0xe000e014)
#define SYST_CVR BOARD_REGISTER(0xe000e018)
#define CSR_COUNT_CPU_CLOCK 5u
#define CSR_HAS_WRAPPED (1u << 16)
#define MAX_TICKS 0xffffffu

/* SysTick runs at 25 MHz, so with 8 ns to an instruction it counts down once in five. */
#define INSTRUCTIONS_PER_TICK 5

static inline void start_counter(void)
{
    SYST_RVR = MAX_TICKS;
    SYST_CSR = CSR_COUNT_CPU_CLOCK;
    while (SYST_CVR == 0)
        ;
    (void)SYST_CSR; /* reading it clears the flag */
}

static inline uint32_t read_counter(void)
{
    uint32_t ticks = MAX_TICKS - SYST_CVR;

    if (SYST_CSR & CSR_HAS_WRAPPED)
        board_exit(1);
    return ticks * INSTRUCTIONS_PER_TICK;
}
#endif

#endif
