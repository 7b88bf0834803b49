/* How each of FreeRTOS's ports saves a task, and starts the first. Only tasks.c includes this. */
#ifndef UNSPOOL_PRIVATE_FREERTOS_CONTEXT_H
#define UNSPOOL_PRIVATE_FREERTOS_CONTEXT_H

#ifdef __arm__

/* What PendSV pushes, from the lowest address up. Only the newer ports number their SVCs. */
struct unspool_context {
#if defined(portSVC_START_SCHEDULER) && __ARM_ARCH >= 8
    unspool_word stack_limit, exc_return, r4_to_r11[8];
#elif defined(portSVC_START_SCHEDULER) /* ARM_CM0 from 11.1 */
    unspool_word exc_return, r4_to_r11[8];
#elif defined(__ARM_FP)                /* ARM_CM4F and ARM_CM7 */
    unspool_word r4_to_r11[8], exc_return;
#else
    unspool_word r4_to_r11[8];
#endif
};

static bool unspool_load_context(const unspool_config *config, unspool_word address,
                                 unspool_regs *regs)
{
    const struct unspool_context *context = (const struct unspool_context *)address;
    unspool_word end = address + sizeof *context;

    if (!unspool_rtos_may_read(config, address, sizeof *context))
        return false;
#ifdef portSVC_START_SCHEDULER
    return unspool_regs_from_switch(regs, context->r4_to_r11, context->exc_return, end);
#else
#ifdef __ARM_FP
    if (unspool_regs_from_switch(regs, context->r4_to_r11, context->exc_return, end))
        return true;
    end -= sizeof context->exc_return; /* nothing at build time tells ARM_CM3 from ARM_CM4F */
#endif
    return unspool_regs_from_switch(regs, context->r4_to_r11, 0xfffffffd /* to PSP */, end);
#endif
}

/* The kernel says that it is running before it has checked the interrupts' priorities, which is
 * where a new program's first assert fails. PSP tells when a task has truly begun. */
static inline void unspool_before_first_task_(void)
{
    unspool_word control;

    __asm__ volatile("mrs %0, control" : "=r"(control));
    if (!(control & 2))
        __asm__ volatile("msr psp, %0" ::"r"(0));
}

static inline bool unspool_has_first_task_begun(void)
{
    unspool_word psp;

    __asm__ volatile("mrs %0, psp" : "=r"(psp));
    return psp != 0;
}

#define UNSPOOL_FREERTOS_SWITCH_                                                                   \
    .switch_code = UNSPOOL_RANGE(UNSPOOL_FREERTOS_PENDSV_, UNSPOOL_FREERTOS_PENDSV_END_)

#else

/* The trap handler pushes the PC, then any registers of the chip's own, then RA and X5 onwards. The
 * kernel's versions put MSTATUS before RA or after the rest, and a copy from between two releases
 * has the earlier one's number. So the shape is read from a new task's frame. */
static uint8_t unspool_ra_slot, unspool_context_words;

#ifdef __riscv_32e
#define UNSPOOL_LAST_X 15
#else
#define UNSPOOL_LAST_X 31
#endif
#define UNSPOOL_SLOT_OF_X(n) (unspool_ra_slot + (n) - 4)

extern const StackType_t xISRStackTop;
extern volatile bool unspool_freertos_has_begun_;
void unspool_first_task(void);

/* Before 10.5 the port plants no return address, and has one word after the registers. */
void unspool_freertos_add_task_(void *task)
{
    const TCB_t *block = task;
    volatile StackType_t *frame = block->pxTopOfStack;
    size_t words = (size_t)(block->pxEndOfStack - frame), ra = words - (UNSPOOL_LAST_X - 2);

    if (frame[ra - 1] == UNSPOOL_ADDRESS(unspool_task_exit))
        ra--;
    frame[ra] = UNSPOOL_ADDRESS(unspool_task_exit);
    unspool_ra_slot = (uint8_t)ra;
    unspool_context_words = (uint8_t)words;
}

static bool unspool_load_context(const unspool_config *config, unspool_word address,
                                 unspool_regs *regs)
{
    const unspool_word *frame = (const unspool_word *)address;
    size_t size = unspool_context_words * sizeof *frame;

    if (UNSPOOL_SLOT_OF_X(UNSPOOL_LAST_X) >= unspool_context_words ||
        !unspool_rtos_may_read(config, address, size))
        return false;
    unspool_regs_set(regs, UNSPOOL_REG_PC, frame[0]);
    unspool_regs_set(regs, UNSPOOL_REG_RA, frame[unspool_ra_slot]);
    unspool_regs_set(regs, UNSPOOL_REG_SP, address + size);
    for (unsigned n = 5; n <= UNSPOOL_LAST_X; n++)
        unspool_regs_set(regs, UNSPOOL_REG_X0 + n, frame[UNSPOOL_SLOT_OF_X(n)]);
    return true;
}

/* The port starts the first task by returning to it, so that task's return address would be its own
 * entry. It starts in our code instead, with the entry in T2. */
static inline void unspool_before_first_task_(void)
{
    volatile StackType_t *frame = pxCurrentTCB->pxTopOfStack;

    frame[UNSPOOL_SLOT_OF_X(7)] = frame[0];
    frame[0] = UNSPOOL_ADDRESS(unspool_first_task);
}

static inline bool unspool_has_first_task_begun(void)
{
    return unspool_freertos_has_begun_;
}

#ifdef configISR_STACK_SIZE_WORDS
#define UNSPOOL_FREERTOS_SWITCH_                                                                   \
    .handler_sp = (const unspool_word *)&xISRStackTop,                                             \
    .handler_stack_size =                                                                          \
        sizeof(StackType_t) * ((configISR_STACK_SIZE_WORDS) & ~portBYTE_ALIGNMENT_MASK)
#else
#define UNSPOOL_FREERTOS_SWITCH_ .handler_sp = (const unspool_word *)&xISRStackTop
#endif

#endif
#endif
