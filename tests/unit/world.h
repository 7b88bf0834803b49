/* A small pretend machine for the unit tests: code, stacks, tables and a configuration, all of
 * which a test may change. It is made afresh for each test. */
#ifndef WORLD_H
#define WORLD_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <unspool/errorcode.h>
#include <unspool/unspool.h>

#include "arena.h"
#include "target.h"

extern unspool_config config;
extern unspool_image images[2];
extern unspool_stack stacks[STACK_COUNT];
extern unspool_regs regs;
extern unspool_cursor cursor;
extern char output[1 << 16];

/* Memory that nothing declares. */
extern word undeclared[64];

/* Puts a call just before the address, and returns that. Two must be CALL_SPACING bytes apart. */
word after_call(word return_address);
#define CALL_SPACING 8

/* Puts a call into function n, and returns its return address. */
word call_in(int n);

/* A return address as a call leaves it in a register or on the stack. */
#ifndef THUMB_BIT
#define THUMB_BIT 0
#endif
#define as_saved(pc) ((word)(pc) | THUMB_BIT)

/* The frame pointer of a function whose frame record is at `record`. */
#ifndef FP_IS_ABOVE_RECORD
#define FP_IS_ABOVE_RECORD 0
#endif
#define fp_of(record) ((word)((record) + 2 * W * FP_IS_ABOVE_RECORD))

void poke(word address, word value);
void add_region(unspool_region region);

/* Sets `regs` to just these two. */
void start_at(word pc, word sp);

/* Begins `cursor` at `regs`, which must work, and takes one step. */
ErrorCode step(void);
/* A register of the cursor's frame, which must be known. */
word reg(unsigned number);
bool is_known(unsigned number);

/* Walks from `regs`, into these. */
extern unspool_frame frames[64];
extern unspool_result result;
void walk(void);

/* Walks into arrays of every size up to the whole trace's, which `frames` must hold. */
void assert_every_capacity_keeps_the_innermost_frames(void);

/* Prints from `regs` into `output`. */
void report(void);
/* A copy with no trace's check and no `checked`. The host's tests verify those. */
const char *without_checks(const char *printed);
/* printf into a buffer that lasts until the next call. */
const char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* An address as the report shows it. Several may be in use at once. */
const char *shown(word address);

#define assert_code(actual, expected)                                                              \
    assert_string_equal(unspool_error_name(actual), unspool_error_name(expected))

#define assert_ended(expected_verdict, expected_code)                                              \
    do {                                                                                           \
        assert_code(result.code, expected_code);                                                   \
        assert_string_equal(unspool_verdict_name(result.verdict), expected_verdict);               \
    } while (0)

#define assert_trace(...)                                                                          \
    do {                                                                                           \
        const word pcs[] = {__VA_ARGS__};                                                          \
        assert_int_equal(result.frame_count, UNSPOOL_COUNT(pcs));                                  \
        for (size_t nth = 0; nth < UNSPOOL_COUNT(pcs); nth++)                                      \
            assert_int_equal(frames[nth].pc, pcs[nth]);                                            \
    } while (0)

#define assert_output_has(expected)                                                                \
    do {                                                                                           \
        const char *wanted = (expected);                                                           \
        if (!strstr(without_checks(output), wanted))                                               \
            fail_msg("no \"%s\" in:\n%s", wanted, output);                                         \
    } while (0)

/* Makes the world anew, as happens before each test. */
void reset_world(void);
/* What step, walk and report do first: makes images[0] describe the tables built so far. */
void finish_world(void);

void save_snapshot_seed(void);
void save_seed(const char *kind, const void *bytes, size_t size);

void register_test(const char *name, CMUnitTestFunction run);

#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_test(#name, name);                                                                \
    }                                                                                              \
    static void name(__attribute__((unused)) void **state)

#endif
