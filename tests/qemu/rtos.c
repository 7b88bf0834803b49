/* The FreeRTOS port, on the kernel that stands in for FreeRTOS. Tasks wait in every way, and then
 * one crashes in the way that test_rtos.py has named in the last bytes of retained RAM. */
#include <unspool/freertos.h>

#include "demo.h"

#define NAME_SIZE 32
#define WORDS (CONTEXT_WORDS + 36)
#define WORKER_WORDS (CONTEXT_WORDS + 104)

void abort(void);
void __assert_func(const char *, int, const char *, const char *); /* NOLINT */
void __stack_chk_fail(void);                                       /* NOLINT */

__attribute__((unused)) static const unspool_store store = {
    .medium = unspool_retained_ram, .size = BOARD_RETAINED_SIZE - NAME_SIZE, .ram = retained_ram};

#if defined(SAVES)
UNSPOOL_FREERTOS_SAVE(&store, board_write, .finish = board_reset);
#elif defined(OUTLINES)
UNSPOOL_FREERTOS_OUTLINE(&store, board_write, .finish = board_reset);
#elif defined(COPIES_STACKS) /* as lines, since no store has the room */
UNSPOOL_FREERTOS_SAVE(NULL, board_write, .finish = board_finish,
                      .agent.requests = UNSPOOL_REQUEST_TASKS | UNSPOOL_REQUEST_STACK);
#else
UNSPOOL_FREERTOS_PRINT(board_write, .finish = board_finish);
#endif

#ifdef HAS_OWN_HOOK
void vApplicationMallocFailedHook(void)
{
    board_print("the program's own hook\n");
    board_finish();
}
#endif

static Queue_t *spi, *i2c, *queue, *semaphore;
static TCB_t *sleeper_task, *sender_task;
static volatile unsigned sink;
static void (*volatile callback)(void);

static bool is(const char *name)
{
    const volatile char *chosen = retained_ram + BOARD_RETAINED_SIZE - NAME_SIZE;

    while (*name != '\0' && *name == *chosen)
        name++, chosen++;
    return *name == *chosen;
}

/* S0, S15, S16 and S31 get that number and the three after it, and FPSCR rounds towards zero. */
__attribute__((always_inline)) static inline void fill_fpu(unsigned first)
{
#ifdef __ARM_FP
    __asm__ volatile(
        "vmov s0, %0; vmov s15, %1; vmov s16, %2; vmov s31, %3; vmsr fpscr, %4" ::"r"(first),
        "r"(first + 1), "r"(first + 2), "r"(first + 3), "r"(3u << 22));
#endif
    (void)first;
}

NOINLINE void take_both(Queue_t *first, Queue_t *second)
{
    xQueueReceive(first, portMAX_DELAY);
    vTaskDelay(1);
    xQueueReceive(second, is("timed_deadlock") ? 1000 : portMAX_DELAY);
    sink++;
}

/* The store after each call keeps it from being a jump. */
#define TASK(name, call)                                                                           \
    NOINLINE void name(void)                                                                       \
    {                                                                                              \
        call;                                                                                      \
        sink = __LINE__;                                                                           \
    }

TASK(left, take_both(spi, i2c))
TASK(right, take_both(i2c, is("watchdog_alone") ? semaphore : spi))
TASK(sleeper, (fill_fpu(0x100), vTaskDelay(1000)))
TASK(reader, xQueueReceive(queue, 2000))
TASK(sender, xQueueSend(queue, 3000))
TASK(taker, xQueueReceive(semaphore, portMAX_DELAY))
TASK(notified, ulTaskNotifyTake())
TASK(grouped, xEventGroupWaitBits())
TASK(stopped, vTaskSuspend())
TASK(deleted, vTaskDelete())
TASK(fresh, sink++)

NOINLINE void read_nowhere(void)
{
    sink = *(volatile unsigned *)BOARD_BAD_ADDRESS;
}

NOINLINE void fill_buffer(void)
{
    volatile StackType_t buffer[WORKER_WORDS];

    buffer[0] = UNSPOOL_ADDRESS(buffer); /* or the compiler keeps only that element */
    vTaskDelay(1);
    sink = buffer[0] != 0;
}

NOINLINE void recurse(unsigned depth) /* NOLINT(misc-no-recursion) */
{
    volatile StackType_t buffer[WORKER_WORDS / 4];

    buffer[0] = UNSPOOL_ADDRESS(buffer);
    if (depth > 0)
        recurse(depth - 1);
    else
        vTaskDelay(1);
    sink = buffer[0] != 0;
}

NOINLINE void wait_for_irq(void)
{
    fill_fpu(0x200);
    board_raise_irq();
    board_unmask_irqs();
    for (;;)
        ;
}

/* Its frame is found by the frame pointer, which the handler then saves on another stack. */
NOINLINE void with_frame_pointer(void)
{
    volatile char *room = __builtin_alloca(8 + sink % 8);

    room[0] = 0;
    wait_for_irq();
    sink = room[0];
}

NOINLINE void uart_isr(void)
{
#ifdef __arm__
    __asm__ volatile("movs r7, #0" ::: "r7");
#endif
    if (is("watchdog") || is("watchdog_alone") || is("timed_deadlock"))
        unspool_freertos_fail(UNSPOOL_EVENT_WATCHDOG, NULL);
    read_nowhere();
    sink++;
}

#ifdef __riscv
void freertos_risc_v_application_interrupt_handler(void);

void freertos_risc_v_application_interrupt_handler(void)
{
    board_acknowledge_irq();
    uart_isr();
    sink++;
}
#endif

#ifdef __arm__
void SysTick_Handler(void);

void SysTick_Handler(void)
{
    unspool_freertos_fail(UNSPOOL_EVENT_WATCHDOG, NULL);
}

/* For "tick 123": SysTick comes after that many cycles, and outranks PendSV. */
static bool start_tick(void)
{
    const volatile char *chosen = retained_ram + BOARD_RETAINED_SIZE - NAME_SIZE;
    uint32_t cycles = 0;

    if (chosen[4] != ' ')
        return false;
    for (int digit = 5; digit < 8; digit++)
        cycles = 10 * cycles + (uint32_t)(chosen[digit] - '0');
    BOARD_REGISTER(0xe000ed20) = 0xff0000;
    BOARD_REGISTER(0xe000e014) = cycles;
    BOARD_REGISTER(0xe000e018) = 0;
    BOARD_REGISTER(0xe000e010) = 7;
    return true;
}
#endif

/* The delayed list is the sleeper, the reader and the sender, in that order. */
NOINLINE void damage_kernel(void)
{
    ListItem_t *first = &sleeper_task->xStateListItem, *last = &sender_task->xStateListItem;
    ListItem_t *nowhere = (ListItem_t *)BOARD_BAD_ADDRESS;

    if (is("wild_link") || is("two_wild_links") || is("in_delay"))
        first->pxNext = nowhere;
    if (is("two_wild_links"))
        last->pxPrevious = nowhere;
    if (is("cyclic_list"))
        last->pxNext = first;
    if (is("wild_pointers")) {
        sleeper_task->pxTopOfStack = (StackType_t *)nowhere;
        sender_task->xEventListItem.pxContainer = (List_t *)nowhere;
        sender_task->pxStack = (StackType_t *)nowhere;
        i2c->holder = (TCB_t *)nowhere;
    }
}

NOINLINE void guilty(void)
{
    damage_kernel();
    fill_fpu(0x200);
    if (is("overflow"))
        fill_buffer();
    else if (is("deep_overflow"))
        recurse(8);
    else if (is("config_assert"))
        xQueueReceive(NULL, 0);
    else if (is("malloc"))
        pvPortMalloc(1000000);
    else if (is("libc_assert"))
        __assert_func("src/net\\radio.c", 42, "guilty", "n < 4");
    else if (is("abort"))
        abort();
    else if (is("stack_protector"))
        __stack_chk_fail();
    else if (is("null_callback"))
        callback();
    else if (is("in_delay"))
        vTaskDelay(5000);
#ifdef __arm__
    else if (is("svc"))
        __asm__ volatile("svc #1");
    else if (start_tick())
        vTaskDelay(500);
#endif
    else if (is("irq") || is("watchdog") || is("watchdog_alone") || is("timed_deadlock"))
        with_frame_pointer();
    else
        read_nowhere();
    sink++;
}

NOINLINE void worker(void)
{
    if (is("first_returns"))
        return;
    if (!is("first_faults"))
        vTaskDelay(10);
    xTaskCreate(fresh, "fresh", WORDS, 0);
    if (!is("returns"))
        guilty();
    sink++;
}

int main(void)
{
    if (unspool_freertos_print_saved())
        return 0;
    if (is("before_tasks"))
        read_nowhere();
    spi = xSemaphoreCreateMutex("spi");
    i2c = xSemaphoreCreateMutex(NULL);
    queue = xQueueCreate(4, "rx");
    semaphore = xQueueCreate(0, NULL);
    xTaskCreate(left, "left", WORDS, 1);
    xTaskCreate(right, "right", WORDS, 1);
    sleeper_task = xTaskCreate(sleeper, "sleeper", WORDS + 32, 1);
    xTaskCreate(reader, "reader", WORDS, 1);
    sender_task = xTaskCreate(sender, "sender", WORDS, 1);
    xTaskCreate(taker, "taker", WORDS, 1);
    xTaskCreate(notified, "notified", WORDS, 1);
    xTaskCreate(grouped, "grouped", WORDS, 1);
    xTaskCreate(stopped, "stopped", WORDS, 1);
    xTaskCreate(deleted, "deleted", WORDS, 1);
    pvPortMalloc(2 * WORKER_WORDS * sizeof(StackType_t)); /* what an overflow runs into */
    xTaskCreate(worker, "worker", WORKER_WORDS, 2);
    if (is("before_scheduler"))
        read_nowhere();
    vTaskStartScheduler();
    return 1;
}
