/* Usage: speed UNWINDER
 * Makes one walk, the process's first, from the bottom of the generated chain, and prints the
 * frames. tests/bench/speed.py counts the instructions in `measured_walk` and what it calls. */
#include <stdio.h>
#include <string.h>
#include <unspool/unspool.h>

#define MAX_FRAMES 1024

int chain(int n);
int at_bottom(int n);
int main(int argc, char **argv);

static const unspool_image by_eh_frame = {UNSPOOL_THIS_IMAGE};
static const unspool_image by_table = {UNSPOOL_THIS_IMAGE_COMPACT};
static unspool_stack stack;
static unspool_config config = {.image_count = 1, .stacks = &stack, .stack_count = 1};
static unspool_frame frames[MAX_FRAMES];
static unspool_result result;

__attribute__((noinline)) void measured_walk(const unspool_regs *regs)
{
    unspool_backtrace(&config, regs, frames, MAX_FRAMES, &result);
    __asm__ volatile("" ::: "memory"); /* no tail call */
}

int at_bottom(int n)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    measured_walk(&regs);
    return n;
}

int main(int argc, char **argv)
{
    stack.range.end = UNSPOOL_ADDRESS(argv);
    stack.range.start = stack.range.end - (1 << 20);
    config.images = argc > 1 && strcmp(argv[1], "table") == 0 ? &by_table : &by_eh_frame;
    chain(argc);
    for (size_t i = 0; i < result.frame_count; i++)
        printf("%lx\n", (unsigned long)frames[i].pc);
    return result.verdict != UNSPOOL_VERDICT_COMPLETE;
}
