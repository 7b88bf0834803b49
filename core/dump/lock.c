/* One CPU dumps at a time. Another waits for as long as that one makes progress, so a slow serial
 * port is waited out and a hung CPU is not. It never takes over: the holder may only be slow. */
#include <unspool/cpus.h>

#include "dump/agent.h"

#define DEFAULT_LOCK_ATTEMPTS (1u << 25)
#define MAX_LOCK_ROUNDS 1024u /* in case the others never run out of events */

/* Each CPU has a flag of its own, because the library has no atomic operation to count with. */
void unspool_set_waiting(const unspool_trigger_call *call, uint8_t what)
{
    if (call->dumper->platform.try_lock)
        call->dump->waiting[call->cpu % UNSPOOL_WAITING_CPUS_] = what;
}

bool unspool_is_awaited(const unspool_dump *dump)
{
    for (size_t cpu = 0; cpu < UNSPOOL_WAITING_CPUS_; cpu++)
        if (dump->waiting[cpu] == UNSPOOL_WAITS_TO_DUMP)
            return true;
    return false;
}

/* While `*patience` lasts, the lock is left to the CPUs that are waiting. One may be slow to come
 * for it, as after a WFE, or may have been stopped for good. */
static bool try_lock(const unspool_dumper *dumper, uint32_t *patience)
{
    const unspool_dump *dump = unspool_dump_of(dumper);

    while (*patience > 0 && dump->owner == 0 && unspool_is_awaited(dump))
        --*patience;
    if (!dumper->platform.try_lock(dumper->platform.context))
        return false;
    if (*patience == 0 || !unspool_is_awaited(dump))
        return true;
    unspool_unlock_dumper(dumper);
    return false;
}

bool unspool_lock_dumper(const unspool_trigger_call *call, bool is_last)
{
    const unspool_dumper *dumper = call->dumper;
    const unspool_dump *dump = call->dump;
    uint32_t attempts = dumper->platform.lock_attempts;

    if (!dumper->platform.try_lock)
        return true;
    for (unsigned round = 0; round < MAX_LOCK_ROUNDS; round++) {
        uint32_t seen = dump->progress, patience = is_last ? DEFAULT_LOCK_ATTEMPTS : 0;

        for (uint32_t left = attempts ? attempts : DEFAULT_LOCK_ATTEMPTS; left > 0; left--) {
            if (try_lock(dumper, &patience))
                return true;
            /* Its interrupts are masked, and the holder's record may be the only one. */
            if (dumper->platform.cpus)
                dumper->platform.cpus->answer_(dumper, call->trigger->regs);
        }
        if (dump->progress == seen)
            break;
    }
    return false;
}

void unspool_unlock_dumper(const unspool_dumper *dumper)
{
    if (dumper->platform.unlock)
        dumper->platform.unlock(dumper->platform.context);
}
