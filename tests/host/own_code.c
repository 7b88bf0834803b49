/* For test_own_code.py. With CALL, the program calls unspool, and the port's `write` then faults. */
#include "board.h"

static bool is_armed;
static volatile unsigned sink;

static __attribute__((noinline)) void faulty_write(void *context, const char *text, size_t length)
{
    if (is_armed && text[0] == '#') {
        is_armed = false;
        board_print("\n");
        sink = *(volatile unsigned *)BOARD_BAD_ADDRESS;
    }
    board_write(context, text, length);
}

static const unspool_image image = {UNSPOOL_THIS_IMAGE_COMPACT, UNSPOOL_THIS_IMAGE_NAMES};
static const unspool_stack stack = {.name = "main",
                                    .range = UNSPOOL_RANGE(main_stack, main_stack_end)};
static const unspool_region root = UNSPOOL_ROOT(main);
static const unspool_config config = {.images = &image,
                                      .image_count = 1,
                                      .stacks = &stack,
                                      .stack_count = 1,
                                      .regions = &root,
                                      .region_count = 1,
                                      .port = {.write = faulty_write}};

const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};

#ifdef CALL
static unspool_regs regs;
#endif
#ifdef RECORD
static const unspool_event event = {.kind = UNSPOOL_EVENT_USER, .regs = &regs};
static char ram[512];
static const unspool_store store = {.medium = unspool_retained_ram, .size = sizeof ram, .ram = ram};
#endif

/* In place of the boards' own call, which would keep the whole walk's rows. */
int no_self_check(void) __asm__("__wrap_unspool_check_config");
int no_self_check(void)
{
    return 0;
}

void uart_isr(void) {}

int main(void)
{
#ifdef CALL
    unspool_regs_capture(&regs);
#ifdef RECORD
    unspool_record_save(&store, &config, NULL, &event);
#endif
    is_armed = true;
    CALL;
#endif
    sink = *(volatile unsigned *)BOARD_BAD_ADDRESS;
    return 0;
}
