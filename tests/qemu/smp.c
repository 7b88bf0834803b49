/* Two CPUs crash at once, each into a handler on its own stack. Whichever prints first holds back
 * until the other is waiting. With HANG it then never goes on. */
#include "demo.h"

uint32_t this_cpu(void *context);
void start_other_cpu(void);
void other_main(void);
void on_fault(const struct trap_frame *frame);

static volatile bool is_ready[2], is_contended;
static uint32_t lock;

static bool try_lock(void *context)
{
    bool is_taken = !__atomic_exchange_n(&lock, 1, __ATOMIC_ACQUIRE);

    (void)context;
    is_contended = is_contended || !is_taken;
    return is_taken;
}

static void unlock(void *context)
{
    (void)context;
    __atomic_store_n(&lock, 0, __ATOMIC_RELEASE);
}

static void write_when_contended(void *context, const char *text, size_t length)
{
    while (!is_contended || HANG)
        ;
    board_write(context, text, length);
}

static void reset(void *context)
{
    (void)context;
    board_print("reset\n");
    board_finish();
}

#define REGIONS UNSPOOL_ROOT(other_main),
#define PORT .write = write_when_contended
#include "config.h"

static const unspool_store store = {
    .medium = unspool_retained_ram, .size = BOARD_RETAINED_SIZE, .ram = retained_ram};

UNSPOOL_SAVE_THEN_PRINT(dumper, .config = &config, .store = &store,
                        .platform = {.cpu = this_cpu,
                                     .try_lock = try_lock,
                                     .unlock = unlock,
                                     .lock_attempts = HANG ? 100000 : UINT32_MAX,
                                     .reset = reset});

/* Both trap frames start with the X registers, and have the PC in word 32. */
static const unspool_slot slots[] = {
    UNSPOOL_SLOT(UNSPOOL_REG_X0, struct trap_frame, x),
    {UNSPOOL_REG_PC, 32 * sizeof(unspool_word), sizeof(unspool_word)},
};
static const unspool_trap_layout layout = {
    .slots = slots, .slot_count = UNSPOOL_COUNT(slots), .size = sizeof(struct trap_frame)};

void on_fault(const struct trap_frame *frame)
{
    unspool_regs regs;

    unspool_regs_from_trap(&regs, &layout, frame);
    unspool_trigger(&dumper, UNSPOOL_EVENT_FAULT, NULL, &regs);
    board_exit(1);
}

/* It seems able to return, so that no call of it ends a function just before a root. */
NOINLINE void crash_together(unsigned cpu)
{
    is_ready[cpu] = true;
    while (!is_ready[!cpu])
        ;
    if (is_ready[cpu])
        __builtin_trap();
}

void other_main(void)
{
    crash_together(1);
    board_exit(1);
}

int main(void)
{
    start_other_cpu();
    crash_together(0);
    return 1;
}
