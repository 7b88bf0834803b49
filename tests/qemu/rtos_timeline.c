/* The FreeRTOS port feeds a timeline, on the kernel that stands in for FreeRTOS. Each task leaves
 * the CPU in another state, and the last one asserts. */
#include <unspool/freertos.h>

#include "board.h"

#define WORDS (CONTEXT_WORDS + 56)

static uint32_t read_clock(void)
{
    static uint32_t now;

    return now++;
}

static UNSPOOL_TIMELINE_MEMORY(1, 256, 6) memory;
const unspool_timeline timeline = {UNSPOOL_TIMELINE(memory), .clock = read_clock, .hertz = 1000};

UNSPOOL_FREERTOS_PRINT(board_write, .finish = board_finish);

void uart_isr(void)
{
    traceISR_ENTER();
    traceISR_EXIT();
}

static void sleeper(void)
{
    vTaskDelay(1);
#ifdef __arm__
    board_raise_irq();
    board_unmask_irqs();
    __asm__ volatile("isb");
#endif
    configASSERT(0);
}

static void reader(void)
{
    xQueueReceive(xQueueCreate(1, NULL), 1000);
}

int main(void)
{
    xTaskCreate(vTaskDelete, "deleted", WORDS, 1);
    xTaskCreate(vTaskSuspend, "stopped", WORDS, 1);
    xTaskCreate(ulTaskNotifyTake, "notified", WORDS, 1);
    xTaskCreate(reader, "reader", WORDS, 2);
    xTaskCreate(sleeper, "sleeper", WORDS, 3);
    vTaskStartScheduler();
    return 1;
}
