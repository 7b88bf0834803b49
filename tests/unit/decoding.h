/* Holds an architecture's decoder to a list of instructions. */
#ifndef DECODING_H
#define DECODING_H

#include "base/arch.h"
#include "world.h"

typedef struct {
    const char *text;
    uint64_t code; /* as it lies in memory, little-endian */
    unsigned size;
    unspool_flow flow;
    int64_t sp_change;
    int64_t distance; /* to a direct target */
    int64_t offset;   /* from a register */
    unsigned reg, next_reg;
} known_instruction;

static inline void assert_all_decoded(const known_instruction *known, size_t count)
{
    const word at = function(1);
    unspool_walk walk = {.config = &config, .image = &images[0]};

    for (const known_instruction *one = known; one != known + count; one++) {
        unspool_instruction got = {.size = sizeof(unspool_code_unit)};
        word target = (word)(one->distance ? (int64_t)at + one->distance : one->offset);

        memcpy(pointer(at), &one->code, sizeof one->code);
        got.flow = unspool_arch_decode(&walk, at, &got);
        if (got.flow != one->flow || got.size != one->size || got.sp_change != one->sp_change ||
            got.target != target || got.reg != one->reg || got.next_reg != one->next_reg)
            fail_msg("%s: flow %d, size %d, SP %+d, target %+d, registers %d and %d", one->text,
                     got.flow, got.size, (int)got.sp_change, (int)(got.target - at), got.reg,
                     got.next_reg);
    }
}

#endif
