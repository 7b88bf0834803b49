/* Signal processing, from which clang makes MVE and low-overhead loops for the Cortex-M55. Such a
 * loop counts in LR, so even a leaf must save its return address. */
#include <stdint.h>

#include "workloads.h"

#define NOINLINE __attribute__((noinline))
#define TAPS 11
#define LENGTH 45

static int16_t taps[TAPS], input[LENGTH + TAPS];
static int32_t output[LENGTH];
static float levels[LENGTH];

static NOINLINE int32_t dot_product(const int16_t *a, const int16_t *b, size_t count)
{
    int32_t sum = 0;

    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static NOINLINE void scale(float *restrict to, const int32_t *from, float gain, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = (float)from[i] * gain;
}

/* It has a vector loop over its own frame, and then makes calls. */
static NOINLINE void filter(size_t tap_count, size_t count)
{
    int16_t window[LENGTH + TAPS] = {0};

    for (size_t i = 0; i < count + tap_count; i++)
        window[i] = (int16_t)(input[i] + 1);
    for (size_t i = 0; i < count; i++)
        output[i] = dot_product(window + i, taps, tap_count);
    scale(levels, output, 0.5f, count);
}

static void run(void)
{
    volatile size_t tap_count = TAPS, count = LENGTH;

    for (size_t i = 0; i < tap_count; i++)
        taps[i] = 2;
    for (size_t i = 0; i < count + tap_count; i++)
        input[i] = (int16_t)i;
    for (; count > 0; count -= 15) {
        filter(tap_count, count);
        for (size_t i = 0; i < count; i++)
            workload_require((size_t)levels[i] == TAPS * i + TAPS * (TAPS + 1) / 2);
    }
}

const workload signal_filter = {"signal processing", run, false, NULL};
