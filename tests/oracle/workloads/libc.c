/* The prebuilt C library: qsort, printf, strings and libm. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "workloads.h"

static int by_text(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void run(void)
{
    static char lines[LIBC_LINES][64];
    volatile double x = 0.3;

    for (int i = 0; i < LIBC_LINES; i++) {
        double y = sin(x * 1e5) + pow(x, 2.5) + log(x) + atan2(x, 2) + exp(-x) + fmod(x, 0.7);

        snprintf(lines[i], sizeof lines[i], "%.9g %5d %s %lx", y, -i, "text", (long)i << 20);
        workload_require(fabs(strtod(lines[i], NULL) - y) < 1e-4);
        workload_require(memchr(lines[i], 'x', strlen(lines[i])) != NULL);
        x = x * 1.3;
    }
    qsort(lines, LIBC_LINES, sizeof lines[0], by_text);
    workload_require(strcmp(lines[0], lines[LIBC_LINES - 1]) < 0);
}

const workload c_library = {"C library", run, true, NULL};
