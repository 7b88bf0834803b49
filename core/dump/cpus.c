/* The other CPUs' traces. A stack can be walked only while its CPU keeps still, so the dump puts a
 * question to each, and takes only an answer to that very question:
 *
 *     the dumping CPU                        each other CPU
 *     has_halted = true, interrupt  ------>  unspool_hand_over
 *     question = a new number       ------>  regs = its own, answer = question
 *     walks from regs               <------  keeps still
 *     has_halted = false            ------>  returns
 *
 * Each word has one writer, so this needs no atomic instruction. */
#include <unspool/cpus.h>

#include "dump/agent.h"
#include "dump/emit.h"

#define DEFAULT_ANSWER_ATTEMPTS (1u << 28)
#define ATTEMPTS_TO_A_HEARTBEAT 4096u

static void order_memory(void)
{
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

/* Whether a dump on another CPU has asked the rest to stop. */
static bool is_asked(const unspool_dump *dump, uint32_t cpu)
{
    return dump->has_halted && dump->owner != unspool_owner_mark(cpu);
}

static bool answer_if_asked(const unspool_dumper *dumper, uint32_t cpu, const unspool_regs *regs)
{
    const unspool_cpus *cpus = dumper->platform.cpus;
    unspool_cpu_state *own = cpus && cpu < cpus->count_ ? &cpus->states_[cpu] : NULL;
    uint32_t question = own ? own->question_ : 0;

    /* A question that is read first comes from a dump that has not ended if the flag is set. */
    order_memory();
    if (!is_asked(unspool_dump_of(dumper), cpu))
        return false;
    if (own && own->answer_ != question) {
        own->regs_ = regs;
        order_memory();
        own->answer_ = question;
    }
    return true;
}

void unspool_answer_(const unspool_dumper *dumper, const unspool_regs *regs)
{
    answer_if_asked(dumper, unspool_cpu_of(dumper), regs);
}

/* The wait has no bound, since to go on would change a stack that may be being walked. */
bool unspool_hand_over(const unspool_dumper *dumper, const unspool_regs *regs)
{
    const unspool_dump *dump = unspool_dump_of(dumper);
    const volatile uint32_t *kind = &dump->event.kind;
    uint32_t cpu = unspool_cpu_of(dumper);
    uint8_t waits_for = dump->waiting[cpu % UNSPOOL_WAITING_CPUS_];
    bool is_for_good = false;

    /* An NMI has found this CPU with an event of its own. It answers with that one's registers. */
    if (waits_for == UNSPOOL_WAITS_TO_DUMP || waits_for == UNSPOOL_WAITS_TO_FINISH)
        return is_asked(dump, cpu);
    if (!answer_if_asked(dumper, cpu, regs))
        return false;
    do
        is_for_good |= (*kind & UNSPOOL_EVENTS_FATAL) != 0;
    while (answer_if_asked(dumper, cpu, regs) || is_for_good);
    return true;
}

static bool is_listed(const unspool_platform *platform, const unspool_event *event, uint32_t cpu)
{
    const unspool_cpus *cpus = platform->cpus;

    return cpu != event->cpu && (!cpus->is_online || cpus->is_online(platform->context, cpu));
}

static bool has_answered(const unspool_cpu_state *state)
{
    return state->answer_ == state->question_;
}

/* The answer to the last question may be on its way, or be from before a reset. */
static void ask(unspool_cpu_state *state)
{
    uint32_t question = state->question_ + 1;

    state->question_ = question + (question == state->answer_);
}

/* One that was silent for an earlier agent of the same event is not waited for again. */
static void await_answer(const unspool_heartbeat *heartbeat, const unspool_event *event,
                         unspool_cpu_state *state, uint32_t *attempts)
{
    if (state->silent_at_ == event->sequence)
        return;
    for (; !has_answered(state) && *attempts > 0; --*attempts)
        if (*attempts % ATTEMPTS_TO_A_HEARTBEAT == 0)
            unspool_send_heartbeat(heartbeat);
    if (!has_answered(state))
        state->silent_at_ = event->sequence;
}

const unspool_regs *unspool_emit_cpu_(unspool_emitter *emitter, const unspool_event *event,
                                      uint32_t cpu, uint32_t *attempts)
{
    unspool_item_sink *sink = emitter->sink;
    const unspool_cpus *cpus = sink->heartbeat.platform->cpus;
    unspool_cpu_state *state = &cpus->states_[cpu];
    const unspool_regs *regs = NULL;

    /* All are asked at once, so that they have the same time to answer. */
    order_memory();
    if (cpu == 0) {
        *attempts = cpus->attempts ? cpus->attempts : DEFAULT_ANSWER_ATTEMPTS;
        for (size_t i = 0; i < cpus->count_; i++)
            ask(&cpus->states_[i]);
    }
    if (!is_listed(sink->heartbeat.platform, event, cpu))
        return NULL;
    await_answer(&sink->heartbeat, event, state, attempts);
    sink->item.text[0] = NULL;
    if (has_answered(state)) {
        order_memory();
        regs = state->regs_;
        unspool_begin_other_trace(emitter, regs);
        sink->item.text[0] = emitter->cursor.private_.stack.name;
    }
    sink->item.cpu.number = cpu;
    sink->item.cpu.has_answered = regs != NULL;
    unspool_emit(sink, UNSPOOL_ITEM_CPU);
    return regs;
}
