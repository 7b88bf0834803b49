/* An episode on the reserve stack: attempts at the first event, and then `finish`. */
#include "cpu.h"

enum {
    /* After this many attempts, only `finish` is tried. It is more than a dump has jobs. */
    FINISHING = 128,
    /* `finish` has been called. */
    HALTING = UINT8_MAX,
};

/* A hook that faults with a wild SP starts a new episode each time, so those are counted too. */
static uint32_t count_episode(volatile uint32_t *unfinished)
{
    uint32_t none = UNSPOOL_NONE_UNFINISHED, earlier;

    __asm__("" : "+r"(none)); /* or the compiler makes three constants of it */
    earlier = *unfinished - none;
    if (earlier > FINISHING)
        earlier = 0;
    *unfinished = none + earlier + 1;
    return earlier;
}

void unspool_fault_count(unspool_reserve *reserve, uint8_t kind, bool is_by_interrupt)
{
    /* A CPU with no reserve stack cannot tell its own second fault from another CPU's first. */
    static volatile uint32_t unfinished_elsewhere;
    struct unspool_episode_ *episode = &reserve->episode;
    volatile uint32_t *unfinished = &episode->unfinished;
    unsigned earlier = episode->attempts;

    if (!unspool_has_reserve()) {
        episode->unfinished = 0;
        unfinished = &unfinished_elsewhere;
    }
    episode->latest_kind = kind;
    episode->is_by_interrupt = is_by_interrupt;
    /* An interrupt may have stopped `finish` just before its reset, so that is called again. */
    if (earlier == 0 ? count_episode(unfinished) == FINISHING
                     : earlier >= FINISHING && is_by_interrupt)
        earlier = FINISHING;
    if (earlier < HALTING)
        episode->attempts = (uint8_t)(earlier + 1);
}

/* These hooks follow the kernel's own lists, and are asked before the PC is printed. */
static bool has_finders(const unspool_config *config)
{
#if UNSPOOL_FINDS_IMAGES_
    if (config->find_image)
        return true;
#endif
    return config->port.find_stack;
}

/* The copy takes the place of the second fault's registers, and so needs no stack. */
static const unspool_config *without_finders(const unspool_config *config,
                                             const unspool_reserve *reserve)
{
    unspool_config *copy = (void *)unspool_later_regs(reserve);

    _Static_assert(sizeof *copy <= sizeof(unspool_regs), "the copy has no room");
    for (size_t i = 0; i < sizeof *copy; i++)
        ((volatile char *)copy)[i] = ((const char *)config)[i];
    copy->port.find_stack = NULL;
#if UNSPOOL_FINDS_IMAGES_
    copy->find_image = NULL;
#endif
    return copy;
}

/* UNSPOOL_SAVE_ON_FAULT and UNSPOOL_OUTLINE_ON_FAULT replace this function. Nothing then refers to
 * the report, and the linker drops it. A report that was only interrupted is printed again. */
__attribute__((weak)) void unspool_fault_respond_(const unspool_regs *regs, unsigned attempts)
{
    unspool_reserve *reserve = unspool_reserve_of(regs);
    const unspool_config *config = unspool_fault.config;

    unspool_cpu_prepare_walk(reserve);
    attempts = reserve->episode.attempts; /* that may have taken one back */
    if (unspool_fault.trigger_) {
        unspool_fault.trigger_(reserve);
        return;
    }
    if (attempts > 2 || !unspool_is_sane_(config))
        return;
    if (attempts == 2 && !reserve->episode.is_by_interrupt) {
        unspool_print_nested_fault(config, unspool_later_regs(reserve));
        if (!has_finders(config))
            return;
        config = without_finders(config, reserve);
    }
    unspool_print_backtrace(config, regs);
}

void unspool_fault_save_(const unspool_regs *regs, unsigned attempt)
{
    /* A second fault takes the stack, and must still find what the first had written. */
    static struct unspool_saved_fault fault;

    (void)attempt;
    unspool_cpu_prepare_walk(unspool_reserve_of(regs));
    unspool_save_fault_(&fault, unspool_fault.saver_, &unspool_reserve_of(regs)->episode, regs);
}

static inline __attribute__((always_inline)) void finish_episode(unspool_reserve *reserve)
{
    void (*finish)(void) =
        unspool_fault.saver_ ? unspool_fault.saver_->finish : unspool_fault.finish;

    unspool_fault_wait_for_others();
    if (reserve) {
        reserve->episode.attempts = HALTING;
        reserve->episode.unfinished = 0;
    }
    if (finish)
        finish();
}

void unspool_fault_finish(unspool_reserve *reserve)
{
    finish_episode(reserve);
}

void unspool_fault_report(unspool_reserve *reserve)
{
    unsigned attempts = reserve->episode.attempts;

    if (attempts == HALTING)
        return;
    if (attempts <= FINISHING && reserve->resume) {
        reserve->resume(reserve);
    } else if (attempts <= FINISHING) {
        if (!unspool_fault.trigger_) /* a dumper puts CPUs in order itself */
            unspool_fault_take_turn();
        unspool_fault_respond_(&reserve->regs, attempts);
    }
    finish_episode(reserve);
}
