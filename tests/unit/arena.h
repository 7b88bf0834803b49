/* The pretend machine's memory. It is at a fixed, low address, so that a 32-bit target's words can
 * point at it and so that the fuzzers can replay a unit test's bytes as they are. */
#ifndef ARENA_H
#define ARENA_H

#include <stdlib.h>
#include <sys/mman.h>
#include <unspool/unspool.h>

typedef unspool_word word;
#define W ((int64_t)sizeof(word))

#define FUNCTION_SIZE 0x100
#define FUNCTION_COUNT 64
#define STACK_WORDS 16384
enum {
    MAIN,
    IRQ,
    THIRD,
    STACK_COUNT
};

struct arena {
    uint8_t before[4096];
    uint8_t code[FUNCTION_COUNT * FUNCTION_SIZE];
    struct {
        word gap[0x8000]; /* wider than what counts as an overflow */
        word words[STACK_WORDS];
    } stacks[STACK_COUNT];
    uint8_t between[4096];
    uint8_t index[4096];
    uint8_t tables[3 << 20];
};

#define arena (*(struct arena *)0x20000000)

static inline void map_arena(void)
{
    if (mmap(&arena, sizeof arena, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
        &arena)
        abort();
}

/* Function n starts here. */
static inline word function(int n)
{
    return UNSPOOL_ADDRESS(arena.code) + (word)n * FUNCTION_SIZE;
}

/* The address `depth` words below the end of a stack. */
static inline word below_end(int stack, int64_t depth)
{
    return UNSPOOL_ADDRESS(arena.stacks[stack].words) + (word)((STACK_WORDS - depth) * W);
}

static inline void *pointer(word address)
{
    return (void *)(uintptr_t)address;
}

#endif
