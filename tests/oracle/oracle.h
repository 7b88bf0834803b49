/* The oracle runs real code one instruction at a time. It keeps a shadow call stack from the calls
 * and returns that execute, and compares a whole walk with it before every instruction. */
#ifndef ORACLE_H
#define ORACLE_H

#include <unspool/unspool.h>

#include "workloads/workloads.h"

/* shadow.c */

#define MAX_DEPTH 256

typedef struct {
    unspool_word pc, sp, fp; /* the return address, and the two registers at the call */
} shadow_frame;

/* For the step handler, with the registers before the next instruction. False once the workload
 * has returned. */
bool oracle_sample(const unspool_regs *regs);

/* Whether `pcs` are the true callers, innermost first, of the sample in hand. */
bool oracle_matches(const unspool_word *pcs, size_t count);

/* The number of callers: 0 for the few instructions before the workload, which are not samples. */
size_t true_depth(void);

/* Frame 0 is the sample's own. */
const shadow_frame *true_frame(size_t number);

/* judge.c, or outline/sample.c */

/* Gives the stack, runs every workload and prints the tallies. */
void oracle_run(unspool_word stack_start, unspool_word stack_end);

/* Walks with .eh_frame and with compact tables, and counts what each gets wrong or guesses. */
void judge_sample(const unspool_regs *regs);

/* Just after a call: compares .eh_frame with the compact tables that have no derived rows. */
void judge_call(const unspool_regs *regs);

/* print.c */

void oracle_print(const char *label, unspool_word value);

/* input.c */

/* Gives the compact tables without derived rows, and an index if the linker wrote none. */
void oracle_load_tables(unspool_image *eh_frame, unspool_image *underived);

/* For outlines: how many instructions there are to a sample, or how many words of data. */
uint32_t oracle_setting(void);

/* Whether the BL there stays within its function, according to objdump. */
bool oracle_is_far_jump(unspool_word pc);

/* Whether readelf finds an FDE in .eh_frame for the address. */
bool oracle_has_fde(unspool_word address);

/* Counts the samples in each stretch of code, to show that they fall where they should. */
void oracle_count_visit(unspool_word pc);
void oracle_print_visits(void);

/* ARCH/decode.c: written apart from the library's own idea of a call. */

typedef enum {
    IS_OTHER,
    IS_CALL,
    IS_HELPER_CALL, /* to code that may pop the frame of its caller, as outlined code does */
    IS_RETURN,
    IS_EXIT, /* returns if the function has no frame, though perhaps not to where it was called */
    IS_ANY,  /* returns if it lands where the function was called */
} instruction_kind;
instruction_kind classify_instruction(const unspool_regs *regs);
/* Given the registers just after a call. */
unspool_word return_address_of_call(const unspool_regs *regs);
/* The instruction at `pc` has lowered SP by `drop`. It has written at most so many bytes from
 * there. */
unspool_word bytes_pushed(unspool_word pc, unspool_word drop);

/* The platform: ARCH/step.c on a board, host/step.c on Linux. */

/* The root of every trace. Calls the workload with stepping on. */
void step_through(const workload *job);
/* On Cortex-M, for outlines: the sample's registers as the ready fault entry would have them. */
extern unspool_regs oracle_entry_regs;
uint16_t oracle_red_zone(const workload *job);
void oracle_write(const char *text);
_Noreturn void oracle_fail(const char *why, unspool_word address);

#endif
