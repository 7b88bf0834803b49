/* The FreeRTOS port, with the macro that PRINTS, SAVES or OUTLINES chooses. A task gives up. */
#include <unspool/freertos.h>

#include "harness.h"

static const char *awaited;
static size_t matched;

static void write(void *context, const char *text, size_t length)
{
    (void)context;
    for (; length > 0 && awaited[matched] != '\0'; length--, text++)
        matched = *text == awaited[matched] ? matched + 1 : *text == awaited[0];
}

static void end(void)
{
    if (awaited[matched] == '\0')
        harness_write("compatible\n", 11);
    harness_exit(awaited[matched] != '\0');
}

__attribute__((unused)) static const unspool_store store = {
    .medium = unspool_retained_ram, .size = HARNESS_RETAINED_SIZE, .ram = retained_ram};

#ifdef UNSPOOL_FREERTOS_TIMELINE
static uint32_t zero(void)
{
    return 0;
}

static UNSPOOL_TIMELINE_MEMORY(1, 64, 2) memory;
const unspool_timeline UNSPOOL_FREERTOS_TIMELINE = {UNSPOOL_TIMELINE(memory), .clock = zero,
                                                    .hertz = 1};
#endif

#if defined(PRINTS)
UNSPOOL_FREERTOS_PRINT(write, .finish = end);
#elif defined(SAVES)
UNSPOOL_FREERTOS_SAVE(&store, write, .finish = harness_reset);
#else
UNSPOOL_FREERTOS_OUTLINE(&store, write, .finish = harness_reset);
#endif

static void worker(void)
{
    unspool_freertos_fail(UNSPOOL_EVENT_WATCHDOG, NULL);
}

int main(void)
{
    static const unspool_stack stack = {UNSPOOL_MAIN_STACK};
    const unspool_range *ram = unspool_freertos.config.readable;

#ifdef OUTLINES
    awaited = " last\n";
#else
    awaited = "unspool_task_exit+0x0\n";
#endif
    if (unspool_freertos_print_saved())
        end();
    /* A linker script may assign any of these. */
    if (ram->start != UNSPOOL_ADDRESS(unspool_ram_start) ||
        ram->end != UNSPOOL_ADDRESS(unspool_ram_end) ||
        UNSPOOL_ADDRESS(unspool_stack_start) >= UNSPOOL_ADDRESS(unspool_stack_end) ||
        stack.range.end != UNSPOOL_ADDRESS(unspool_stack_end) ||
        UNSPOOL_ADDRESS(unspool_flash_start) > UNSPOOL_ADDRESS(unspool_task_exit))
        return 1;
    xTaskCreate(worker, "worker", 200, 1);
    vTaskStartScheduler();
    return 1;
}
