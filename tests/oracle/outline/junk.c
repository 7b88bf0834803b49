#include "outline.h"

#define WORD ((unspool_word)sizeof(unspool_word))
#define DENSE_BYTES 1024u

/* Saved status registers, from each privilege and mode, and the values that return from a trap. */
static const unspool_word statuses[] = {
#if defined(__arm__)
    0x01000000, 0x61000200, 0x2100000f, 0x81000213, 0xfffffff1, 0xfffffff9,
    0xfffffffd, 0xffffffed, 0xffffffbc, 0xfeffffff, 0xfefa125b, 0xffffffff,
#elif defined(__aarch64__)
    0, 0x3c4, 0x600003c5, 0x80000009, 0x10, 0x1d3,
#elif defined(__x86_64__)
    0x08, 0x10, 0x1b, 0x23, 0x33, 0x246,
#else
    0, 0x80, 0x120, 0x880, 0x1800, 0x1880,
#endif
};

static unspool_word return_addresses[256];
static size_t calls;

static uint32_t random_number(void)
{
    static uint32_t count;

    return scramble(++count);
}

static unspool_word random_word(void)
{
    return (unspool_word)((uint64_t)random_number() << 32 ^ random_number());
}

static unspool_word random_in(const char *start, const char *end)
{
    return UNSPOOL_ADDRESS(start) +
           random_number() % (UNSPOOL_ADDRESS(end) - UNSPOOL_ADDRESS(start));
}

void remember_return_address(unspool_word pc)
{
    return_addresses[calls++ % UNSPOOL_COUNT(return_addresses)] = pc | CODE_BIT;
}

static unspool_word junk_for(unspool_word at)
{
    switch (random_number() % 12) {
    case 0:
    case 1:
    case 2:
        return return_addresses[random_number() % UNSPOOL_COUNT(return_addresses) % (calls + 1)];
    case 3:
        return random_in(unspool_code_start, unspool_code_end);
    case 4:
        return random_in(unspool_code_start, unspool_code_end) & ~(unspool_word)3;
    case 5: /* as a stale frame pointer is */
        return at + random_number() % 64 * WORD - 16 * WORD;
    case 6:
        return random_number() % 2 ? random_in(main_stack, main_stack_end) & -WORD
                                   : random_in(irq_stack, irq_stack_end) & -WORD;
    case 7:
    case 8:
        return statuses[random_number() % UNSPOOL_COUNT(statuses)];
    default:
        return random_word();
    }
}

void paint_junk(unspool_word start, unspool_word end)
{
    for (unspool_word at = start; at < end; at += WORD)
        *(volatile unspool_word *)(uintptr_t)at = junk_for(at);
}

void paint_frame(unspool_word start, unspool_word end)
{
    /* On x86_64, a leaf may move SP by less than a word. */
    start += -start % WORD;
    end -= end % WORD;
    if (end > start + 2 * DENSE_BYTES) {
        paint_junk(start, start + DENSE_BYTES);
        for (start += DENSE_BYTES; start < end - DENSE_BYTES; start += WORD)
            *(volatile unspool_word *)(uintptr_t)start = random_word();
    }
    paint_junk(start, end);
}
