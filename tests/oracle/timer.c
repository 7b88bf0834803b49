#include "timer.h"

/* An instruction takes from 10 to 33 ticks. This aims at its middle. */
#define MARGIN 4

volatile uint32_t timer_delay;

static unspool_word last_pc;
static bool is_calibrated;

/* The delay grows until an instruction runs. */
static void calibrate(unspool_word pc)
{
    is_calibrated = last_pc != 0 && pc != last_pc;
    timer_delay += is_calibrated ? MARGIN : 1;
}

static bool is_on_runway(unspool_word pc)
{
    return pc >= UNSPOOL_ADDRESS(timer_runway) && pc < UNSPOOL_ADDRESS(timer_runway_end);
}

void timer_step(const unspool_regs *regs)
{
    unspool_word pc = regs->value[UNSPOOL_REG_PC];

    if (!is_calibrated) {
        calibrate(pc);
    } else if (is_on_runway(last_pc) && pc != last_pc + 2) {
        oracle_fail("the timer does not step one instruction at ", last_pc);
    } else if (!oracle_sample(regs)) {
        timer_delay = 0;
    }
    last_pc = pc;
}

void step_through(const workload *job)
{
    is_calibrated = false;
    last_pc = 0;
    timer_delay = 2;
    timer_prepare();
    timer_start();
    job->run();
    __asm__ volatile("" ::: "memory"); /* no tail call */
}
