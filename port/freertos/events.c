/* From a hook or an assert to the dumper or the outline, and from the store to the console. */
#include <unspool/freertos_events.h>

#include "cpu.h"

static inline __attribute__((always_inline)) void describe_event(struct unspool_trigger_ *event,
                                                                 const char *path, unsigned line,
                                                                 uint32_t kind, const char *message)
{
    event->kind = kind;
    event->message = message;
    event->line = line;
    for (event->file = path; *path != '\0'; path++)
        if (*path == '/' || *path == '\\')
            event->file = path + 1;
}

/* UNSPOOL_FREERTOS_OUTLINE replaces this, and the linker then drops the dumper. */
__attribute__((weak)) void unspool_freertos_fail_(const char *file, unsigned line, uint32_t kind,
                                                  const char *message)
{
    struct unspool_trigger_ event;
    unspool_regs regs;

    describe_event(&event, file, line, kind, message);
    event.dumper = unspool_fault.dumper_;
    event.regs = &regs;
    unspool_regs_capture(&regs);
    unspool_dump_fatal_(&event);
}

/* The first, which nothing returns from. Its `regs` are not used. */
static struct unspool_trigger_ outlined_event;

void unspool_freertos_outline_(const char *file, unsigned line, uint32_t kind, const char *message)
{
    unspool_cpu_mask();
    if (!unspool_cpu_interrupts_dump(unspool_own_reserve()))
        describe_event(&outlined_event, file, line, kind, message);
    unspool_outline_assert_failed_();
    __builtin_trap(); /* where there is no CFI, the host derives rows only for what is called */
}

void unspool_freertos_scan_(struct unspool_outline *outline, const unspool_regs *regs,
                            unspool_word sp)
{
    static unspool_task task; /* too large for the stack */

    if (!unspool_reserve_of(regs)->resume) /* a fault, which may come before .bss is zeroed */
        outlined_event.kind = outlined_event.line = 0;
    unspool_outline_rtos_(outline, regs, sp, &outlined_event, &task);
}

/* A store that cannot be read may yet hold a record, so it is left alone. */
static inline __attribute__((always_inline)) bool print_lines_and_drop(const unspool_store *store,
                                                                       const unspool_config *config)
{
    if (unspool_record_print_lines(store, config))
        return false;
    unspool_record_drop(store);
    return true;
}

bool unspool_freertos_print_lines_(const unspool_store *store, const unspool_config *config)
{
    return print_lines_and_drop(store, config);
}

__attribute__((weak)) bool unspool_freertos_print_saved(void)
{
    const unspool_dumper *dumper = unspool_fault.dumper_;

    if (!dumper->store)
        return false;
    unspool_record_print(dumper->store, dumper->config);
    return print_lines_and_drop(dumper->store, dumper->config);
}

#ifdef __arm__
void unspool_freertos_reset_(void)
{
    volatile uint32_t *aircr = (volatile uint32_t *)0xe000ed0c;

    __asm__ volatile("dsb" ::: "memory");
    *aircr = 0x05fa0004; /* its key, and SYSRESETREQ */
}
#endif
