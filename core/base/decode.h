/* What a machine instruction does to SP and to the flow of control. arch/NAME/decode.c says. */
#ifndef UNSPOOL_BASE_DECODE_H
#define UNSPOOL_BASE_DECODE_H

#include "base/lookup.h"
#include "base/memory.h"
#include "machine.h"

typedef enum {
    UNSPOOL_FLOW_NEXT,
    UNSPOOL_FLOW_STORES,       /* `reg`, and `next_reg` above it, at SP + the target */
    UNSPOOL_FLOW_SETS_SP,      /* from a register or from memory */
    UNSPOOL_FLOW_SETS_LINK,    /* copies `reg` to the link register */
    UNSPOOL_FLOW_BRANCH,       /* to the target, or on */
    UNSPOOL_FLOW_JUMP,         /* to the target */
    UNSPOOL_FLOW_HELPER_CALL,  /* to code that shares the frame, and returns through another link */
    UNSPOOL_FLOW_PASSING_CALL, /* the next instruction puts the link register back as it was */
    UNSPOOL_FLOW_CALL,
    UNSPOOL_FLOW_RETURN, /* through `reg`, or to what the link register held if there is none */
    UNSPOOL_FLOW_TRAP_RETURN,
    UNSPOOL_FLOW_UNKNOWN, /* it may trap, or it goes where only a table knows */
} unspool_flow;

typedef struct {
    uint8_t flow, size;
    uint8_t reg, next_reg; /* or UNSPOOL_NO_REGISTER. A jump's target is relative to `reg` */
    unspool_word target;
    unspool_sword sp_change; /* what it adds to SP, before it goes on */
} unspool_instruction;

/* The unit of code at `address`, or zero if that cannot be read. */
static inline unspool_code_unit unspool_code_at(const unspool_walk *walk, unspool_word address)
{
    const unspool_image *image;
    unspool_code_unit unit;

    if (UNSPOOL_HAS_WIDE_FRAMES) {
        unspool_word offset = address - walk->first_return;

        if (offset < walk->returns_size && walk->returns_size - offset >= sizeof unit &&
            address % sizeof unit == 0)
            return *(const unspool_code_unit *)unspool_pointer(address);
    }
    image = unspool_find_image(walk->config, address);
    return image && unspool_read_code(walk->config, image, address, sizeof unit, &unit) ? unit : 0;
}

/* The `width` bits of an instruction that start at bit `low`. */
static UNSPOOL_ALWAYS_INLINE uint32_t unspool_field(uint32_t code, unsigned low, unsigned width)
{
    return code >> low & ((1u << width) - 1);
}

static UNSPOOL_ALWAYS_INLINE unspool_word unspool_sign_extend(uint32_t value, unsigned width)
{
    return (unspool_word)(unspool_sword)((int32_t)(value << (32 - width)) >> (32 - width));
}

static inline unspool_flow unspool_add_to_sp(unspool_instruction *instruction, unspool_word change)
{
    instruction->sp_change = (unspool_sword)change;
    return UNSPOOL_FLOW_NEXT;
}

#endif
