/* The oracle for <unspool/vectors.h>. No trap can step through a trap's stub, since it would take
 * the stub's EPC. So GDB steps, and before each instruction it fills in `stopped` and calls
 * `judge`, on the same stack, as an NMI would. The truth is what each thread noted before it went
 * in. */
#include "smp.h"
#include "syscall.h"

#define NOINLINE __attribute__((noinline))
#define RETURN_ADDRESS UNSPOOL_ADDRESS(__builtin_return_address(0))
#if defined(__aarch64__)
#define READ_SP "mov %0, sp"
#elif defined(__riscv)
#define READ_SP "mv %0, sp"
#else
#define READ_SP "movq %%rsp, %0"
#endif

/* Of the function that called the one that went in. */
typedef struct {
    unspool_word pc, sp, fp;
} caller;

unspool_regs stopped;
static caller truths[2]; /* of the main thread, and of the other */
static void *saved[2];
static volatile unsigned count;

static const unspool_image images[] = {{UNSPOOL_THIS_IMAGE}, {UNSPOOL_THIS_IMAGE_COMPACT}};
static const unspool_stack stacks[] = {
    {.range = UNSPOOL_RANGE(main_stack, main_stack_end)},
    {.range = UNSPOOL_RANGE(spare_stack, spare_stack_end)},
};
static const unspool_region root = UNSPOOL_ROOT(main);
static unspool_config config = {
    .images = images,
    .image_count = 1,
    .stacks = stacks,
    .stack_count = UNSPOOL_COUNT(stacks),
    .regions = &root,
    .region_count = 1,
    .port = {.write = board_write},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};
static unspool_dumper_state state;
const unspool_dumper dumper = {.state = &state, .config = &config};
const unspool_fault_setup unspool_fault = {.config = &config, .finish = board_finish};

static bool is_true_caller(const unspool_cursor *cursor)
{
    const unspool_frame *frame = unspool_cursor_frame(cursor);
    const caller *truth = &truths[frame->sp <= UNSPOOL_ADDRESS(spare_stack_end)];
    unspool_word fp = 0;

    unspool_regs_get(unspool_cursor_regs(cursor), UNSPOOL_REG_FP, &fp);
    return frame->pc == truth->pc && frame->sp == truth->sp && fp == truth->fp;
}

/* 'W' for a whole and true trace, 'I' for one that says it is incomplete, or else 'X'. */
static char judge_by(const unspool_image *image)
{
    static unspool_cursor cursor;
    const unspool_result *result = unspool_cursor_result(&cursor);
    bool has_met_caller = false;

    config.images = image;
    for (unspool_error_code code = unspool_cursor_begin(&cursor, &config, &stopped); !code;
         code = unspool_cursor_next(&cursor))
        has_met_caller |= is_true_caller(&cursor);
    if (result->verdict == UNSPOOL_VERDICT_COMPLETE && has_met_caller)
        return 'W';
    return result->code == UNSPOOL_ERR_TRAP_FRAME_INCOMPLETE && result->frame_count == 1 ? 'I'
                                                                                         : 'X';
}

int judge(void)
{
    return judge_by(&images[0]) << 8 | judge_by(&images[1]);
}

static NOINLINE void go_in(unsigned thread, bool by_trap)
{
    truths[thread].pc = RETURN_ADDRESS;
    if (by_trap)
        make_syscall(0);
    else
        board_switch(&saved[thread], saved[!thread]);
    count++;
}

/* The way out of this needs a callee-saved register, since its frame has no fixed size. */
static NOINLINE void call_with_frame_pointer(unsigned thread, bool by_trap)
{
    volatile char *room = __builtin_alloca(count % 64 + 16);

    truths[thread].fp = UNSPOOL_ADDRESS(__builtin_frame_address(0));
    __asm__ volatile(READ_SP : "=r"(truths[thread].sp) : "r"(room) : "memory");
    go_in(thread, by_trap);
    room[0] = 0;
}

static void other_thread(void)
{
    for (;;)
        call_with_frame_pointer(1, false);
}

NOINLINE void steps_begin(void)
{
    count++;
}

NOINLINE void steps_end(void)
{
    count += 2;
}

void on_syscall(uintptr_t argument)
{
    count += (unsigned)argument;
}

void on_ipi(void)
{
}

void cpu_main(uint32_t cpu)
{
    (void)cpu;
    for (;;)
        ;
}

int main(void)
{
    static int (*volatile keep)(void) = judge;

    board_start_cpus();
    saved[1] =
        board_new_thread((unspool_range)UNSPOOL_RANGE(spare_stack, spare_stack_end), other_thread);
    call_with_frame_pointer(0, false);
    steps_begin();
    call_with_frame_pointer(0, true);
    call_with_frame_pointer(0, false);
    steps_end();
    return keep ? 0 : 1;
}
