/* Stepping a Linux process with the trap flag. libgcc walks each sample too, for comparison. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>
#include <unwind.h>

#include "oracle.h"

#define TRAP_FLAG 0x100

uint32_t oracle_input[1 << 18];

static unspool_word libgcc_complete, libgcc_crashes;
static sigjmp_buf libgcc_crashed;
static volatile bool in_libgcc;

struct libgcc_trace {
    unspool_word pcs[256];
    size_t count;
    bool past_handler;
};

static _Unwind_Reason_Code collect(struct _Unwind_Context *context, void *argument)
{
    struct libgcc_trace *trace = argument;
    int interrupted;
    unspool_word pc = _Unwind_GetIPInfo(context, &interrupted);

    if (trace->past_handler)
        trace->pcs[trace->count++] = pc;
    trace->past_handler = trace->past_handler || interrupted;
    return trace->count < UNSPOOL_COUNT(trace->pcs) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_crash(int number)
{
    (void)number;
    if (!in_libgcc)
        abort();
    siglongjmp(libgcc_crashed, 1);
}

static void sample_libgcc(void)
{
    static struct libgcc_trace trace;

    trace.count = 0;
    trace.past_handler = false;
    in_libgcc = true;
    if (sigsetjmp(libgcc_crashed, 0) == 0) {
        _Unwind_Backtrace(collect, &trace);
        libgcc_complete += oracle_matches(trace.pcs, trace.count);
    } else {
        libgcc_crashes++;
    }
    in_libgcc = false;
}

static void on_step(int number, siginfo_t *info, void *context)
{
    static const int order[] = {REG_RAX, REG_RDX, REG_RCX, REG_RBX, REG_RSI, REG_RDI,
                                REG_RBP, REG_RSP, REG_R8,  REG_R9,  REG_R10, REG_R11,
                                REG_R12, REG_R13, REG_R14, REG_R15, REG_RIP};
    greg_t *saved = ((ucontext_t *)context)->uc_mcontext.gregs;
    unspool_regs regs = {0};

    (void)number, (void)info;
    for (unsigned n = 0; n < UNSPOOL_COUNT(order); n++)
        unspool_regs_set(&regs, n, (unspool_word)saved[order[n]]);
    if (!oracle_sample(&regs))
        saved[REG_EFL] &= ~TRAP_FLAG;
    else if (true_depth() > 0)
        sample_libgcc();
}

void step_through(const workload *job)
{
    /* The first trap comes after the instruction that follows popfq. */
    __asm__ volatile("pushfq; orq %0, (%%rsp); popfq; nop" : : "i"(TRAP_FLAG) : "memory", "cc");
    job->run();
    __asm__ volatile("" ::: "memory"); /* no tail call */
}

uint16_t oracle_red_zone(const workload *job)
{
    (void)job;
    return 128;
}

void oracle_write(const char *text)
{
    fputs(text, stderr); /* unbuffered, so that it shares no state with a workload */
}

void oracle_fail(const char *why, unspool_word address)
{
    oracle_print(why, address);
    oracle_write("\n");
    abort();
}

int main(int argc, char **argv)
{
    static char handler_stack[1 << 18];
    unspool_word here = UNSPOOL_ADDRESS(__builtin_frame_address(0));
    FILE *input = argc == 2 ? fopen(argv[1], "rb") : NULL;

    if (!input || fread(oracle_input, 1, sizeof oracle_input, input) == 0 || !feof(input)) {
        oracle_write("the argument must be a file from tests/support/oracle_input.py\n");
        abort();
    }
    fclose(input);
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    sigaction(SIGTRAP,
              &(struct sigaction){.sa_sigaction = on_step, .sa_flags = SA_SIGINFO | SA_ONSTACK},
              NULL);
    sigaction(SIGSEGV,
              &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_NODEFER | SA_ONSTACK},
              NULL);
    sample_libgcc(); /* its first walk calls malloc, which a step may interrupt */
    libgcc_complete = 0;

    oracle_run(here - (1 << 20), here);
    oracle_print("libgcc ", libgcc_complete);
    oracle_print(" ", libgcc_crashes);
    oracle_write("\n");
    return 0;
}
