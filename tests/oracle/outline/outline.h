/* The oracle for outlines. The device only saves them: it sends each to a file with its true
 * callers, and tests/support/oracle_outlines.py has the host tool decode it. */
#ifndef ORACLE_OUTLINE_H
#define ORACLE_OUTLINE_H

#include "board.h"
#include "oracle.h"

#ifdef __arm__
#define CODE_BIT 1u
#else
#define CODE_BIT 0u
#endif

/* The small writer serves a Cortex-M that has one image. */
#if defined(__arm__) && !defined(ORACLE_RAM_CODE)
#define HAS_SIMPLE_WRITER 1
#else
#define HAS_SIMPLE_WRITER 0
#endif

/* Every number in gives a different one out, and they pass for random. */
static inline uint32_t scramble(uint32_t n)
{
    n = (n ^ n >> 16) * 0x85ebca6bu;
    n = (n ^ n >> 13) * 0xc2b2ae35u;
    return n ^ n >> 16;
}

/* save.c */

/* Has each writer save an outline in a store, and sends that on with `label` and `count` words. */
void save_outlines(const struct unspool_fault_saver_ *saver, const unspool_regs *regs,
                   unsigned label, const unspool_word *words, size_t count);

/* file.c: a file in QEMU's working folder. A serial port would take most of the run's time. */

void file_write(const void *bytes, size_t size);

/* junk.c */

/* Fills words with all that could mislead a filter or a walk. */
void paint_junk(unspool_word start, unspool_word end);
/* The same for a new frame. A large one has only random words in its middle, so that its outline
 * still fits the largest store of the small writer. */
void paint_frame(unspool_word start, unspool_word end);
void remember_return_address(unspool_word pc);

#endif
