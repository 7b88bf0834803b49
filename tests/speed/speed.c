/* Makes one walk, the process's first, from the bottom of the generated chain. It prints the
 * nanoseconds, and then the frames. tests/bench/speed.py counts the instructions in `measured_walk`
 * and what it calls, which one of the other files here defines. The first argument is the number of
 * frames up to `main`. */
#include "speed.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int chain(int n);
int at_bottom(int n);

uintptr_t pcs[MAX_FRAMES];
size_t frames_to_main;
static size_t count;
static struct timespec before, after;

int at_bottom(int n)
{
    clock_gettime(CLOCK_MONOTONIC, &before);
    clock_gettime(CLOCK_MONOTONIC, &before); /* the first call has its own faults */
    count = measured_walk();
    clock_gettime(CLOCK_MONOTONIC, &after);
    return n;
}

int main(int argc, char **argv)
{
    frames_to_main = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    if (frames_to_main == 0 || frames_to_main > MAX_FRAMES)
        return 2;
    prepare_walk(argv);
    chain(argc);
    count = finish_walk(count);
    printf("%ld\n", (after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec);
    for (size_t i = 0; i < count; i++)
        printf("%lu\n", (unsigned long)pcs[i]);
    return 0;
}
