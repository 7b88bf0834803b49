/* One CPU dumps at a time. Another waits for as long as that one makes progress, so a slow serial
 * port is waited out and a hung CPU is not. It never takes over: the holder may only be slow. */
#include "dump/agent.h"

#define DEFAULT_LOCK_ATTEMPTS (1u << 25)
#define MAX_LOCK_ROUNDS 1024u /* in case the others never run out of events */

static UNSPOOL_NOINLINE bool try_lock(const unspool_dumper *dumper, bool is_last)
{
    unspool_dump *dump = unspool_dump_of(dumper);
    bool is_taken =
        !(is_last && dump->is_awaited) && dumper->platform.try_lock(dumper->platform.context);

    /* Each CPU that is still waiting for its turn says so again. */
    if (!is_last)
        dump->is_awaited = !is_taken;
    return is_taken;
}

bool unspool_lock_dumper(const unspool_dumper *dumper, bool is_last)
{
    const unspool_dump *dump = unspool_dump_of(dumper);
    uint32_t attempts = dumper->platform.lock_attempts;

    if (!dumper->platform.try_lock)
        return true;
    for (unsigned round = 0; round < MAX_LOCK_ROUNDS; round++) {
        uint32_t seen = dump->progress;

        for (uint32_t left = attempts ? attempts : DEFAULT_LOCK_ATTEMPTS; left > 0; left--)
            if (try_lock(dumper, is_last))
                return true;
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
