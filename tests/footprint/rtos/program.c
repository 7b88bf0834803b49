/* A firmware with the FreeRTOS port. WITHOUT_PORT, it has the same dumper and the same action, but
 * knows nothing of its kernel, and has one assert for a hook. If it is also BARE, it has none of
 * unspool. */
#include "board.h"
#include "task.h"

#ifndef WITHOUT_PORT
#include <unspool/freertos.h>
#endif

__attribute__((unused)) static const unspool_store store = {
    .medium = unspool_retained_ram, .size = 2048, .ram = retained_ram};

#if defined(OUTLINES)

UNSPOOL_FREERTOS_OUTLINE(&store, board_write);

#elif defined(PRINTS)

UNSPOOL_FREERTOS_PRINT(board_write);

#elif !defined(WITHOUT_PORT)

UNSPOOL_FREERTOS_SAVE(&store, board_write);

#elif defined(BARE)

#define unspool_freertos_print_saved() ((void)0)

void vApplicationStackOverflowHook(TCB_t *task, char *name)
{
    (void)task, (void)name;
}

#else

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(irq_stack, irq_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {
    .images = &image,
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

static unspool_dumper_state state;
static const unspool_agent agent = {.action = unspool_record_action,
                                    .requests = UNSPOOL_REQUEST_TASKS};
static const unspool_dumper dumper = {
    .state = &state, .defaults = &agent, .default_count = 1, .config = &config, .store = &store};

const unspool_fault_setup unspool_fault = {
    .config = &config, .finish = board_reset, UNSPOOL_FAULT_DUMPER(&dumper)};

void vApplicationStackOverflowHook(TCB_t *task, char *name)
{
    (void)task;
    UNSPOOL_ASSERT(&dumper, !name);
}

static bool unspool_freertos_print_saved(void)
{
    unspool_record_print(&store, &config);
    return !unspool_record_print_lines(&store, &config) && !unspool_record_clear(&store);
}

#endif

#ifdef WITHOUT_PORT
void vApplicationMallocFailedHook(void)
{
}
#endif

void uart_isr(void)
{
}

static void work(void)
{
    for (;;)
        vTaskDelay(1);
}

int main(void)
{
#ifndef PRINTS
    unspool_freertos_print_saved();
#endif
    xTaskCreate(work, "work", 128, 1);
    vTaskStartScheduler();
    return 1;
}
