/* A task's buffer is larger than its stack. The kernel finds that out at the next context switch,
 * and the trace goes from its hook through the switch into the guilty code. */
#include <unspool/freertos.h>

#include "demo.h"

#define STACK_WORDS 96

UNSPOOL_FREERTOS_PRINT(board_write, .finish = board_finish);

static Queue_t *flash_lock;

NOINLINE void format_reading(void)
{
    volatile uintptr_t line[STACK_WORDS];

    line[0] = (uintptr_t)line; /* or the compiler keeps only that element */
    vTaskDelay(1);
    line[0] = 0;
}

NOINLINE void send_readings(void)
{
    xQueueReceive(flash_lock, portMAX_DELAY);
    vTaskDelay(5);
    for (;;)
        format_reading();
}

NOINLINE void network_task(void)
{
    send_readings();
}

NOINLINE void logger_task(void)
{
    for (;;) {
        vTaskDelay(1);
        xQueueReceive(flash_lock, portMAX_DELAY);
    }
}

NOINLINE void sensor_task(void)
{
    for (;;)
        vTaskDelay(1000);
}

int main(void)
{
    flash_lock = xSemaphoreCreateMutex("flash");
    xTaskCreate(sensor_task, "sensor", STACK_WORDS, 1);
    xTaskCreate(logger_task, "logger", STACK_WORDS, 1);
    pvPortMalloc(STACK_WORDS * sizeof(StackType_t)); /* what the overflow runs into */
    xTaskCreate(network_task, "network", STACK_WORDS, 2);
    vTaskStartScheduler();
    return 1;
}
