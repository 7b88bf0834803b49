/* The calls of the FreeRTOS port, which need none of the kernel's headers. <unspool/freertos.h>
 * includes this. */
#ifndef UNSPOOL_FREERTOS_EVENTS_H
#define UNSPOOL_FREERTOS_EVENTS_H

#include <unspool/fault.h>

UNSPOOL_BEGIN_DECLS_

/* Prints the record in the store, if there is one, and then drops it. Returns whether there
 * was one. A record is printed as its traces and as lines for the host tool, and an outline only as
 * lines. Call it at boot, once `write` works. */
bool unspool_freertos_print_saved(void);

/* Raises a fatal event, with a trace that starts in the calling function. It never returns.
 * `message` may be NULL. A `kind` that is not fatal becomes an assert too.
 *
 *     void WWDG_IRQHandler(void) { unspool_freertos_fail(UNSPOOL_EVENT_WATCHDOG, NULL); }
 */
#define unspool_freertos_fail(kind, message)                                                       \
    (unspool_freertos_fail_(                                                                       \
         "", 0, (kind) | ((kind) & UNSPOOL_EVENTS_FATAL ? 0 : UNSPOOL_EVENT_ASSERT), (message)),   \
     __builtin_trap())

/* Private. The first does not say that it never returns, since GCC would then let its callers save
 * no registers. */
void unspool_freertos_fail_(const char *file, unsigned line, uint32_t kind, const char *message);
void unspool_freertos_outline_(const char *file, unsigned line, uint32_t kind, const char *message);
void unspool_freertos_scan_(struct unspool_outline *outline, const unspool_regs *regs,
                            unspool_word sp);
bool unspool_freertos_print_lines_(const unspool_store *store, const unspool_config *config);
void unspool_freertos_reset_(void);

UNSPOOL_END_DECLS_

#endif
