/* Two tasks take two mutexes in opposite orders, and the watchdog fires. */
#include "device.h"
#include "task.h"

static void uart_write(void *context, const char *text, size_t length)
{
    (void)context;
    while (length-- > 0 && uart_is_on())
        uart_put(*text++);
}

#include <unspool/freertos.h>
UNSPOOL_PINNED_STORE(store, 2048);
UNSPOOL_FREERTOS_SAVE(&store, uart_write);

/* It stands for a watchdog's early warning. */
void SysTick_Handler(void)
{
    unspool_freertos_fail(UNSPOOL_EVENT_WATCHDOG, NULL);
}

static Queue_t *spi, *i2c;

static void log_readings(void)
{
    for (;;) {
        xQueueReceive(spi, portMAX_DELAY);
        vTaskDelay(1);
        xQueueReceive(i2c, portMAX_DELAY);
    }
}

static void read_sensor(void)
{
    for (;;) {
        xQueueReceive(i2c, portMAX_DELAY);
        vTaskDelay(1);
        xQueueReceive(spi, portMAX_DELAY);
    }
}

static void count_down(void)
{
    vTaskDelay(10);
    system_tick_start(100000);
    for (;;)
        vTaskSuspend();
}

/* By semihosting. */
static void quit_qemu(void)
{
    __asm__ volatile("movs r0, #0x18; movw r1, #0x26; movt r1, #2; bkpt #0xab" ::
                         : "r0", "r1", "cc");
}

int main(void)
{
    bool has_crashed;

    uart_init();
    has_crashed = unspool_freertos_print_saved();
    if (has_crashed)
        quit_qemu();
    spi = xSemaphoreCreateMutex("spi");
    i2c = xSemaphoreCreateMutex("i2c");
    xTaskCreate(log_readings, "logger", 128, 1);
    xTaskCreate(read_sensor, "sensor", 128, 1);
    xTaskCreate(count_down, "watchdog", 128, 1);
    vTaskStartScheduler();
    return 1;
}
