/* libgcc, or with USE_LIBUNWIND either libunwind, on the linked-in tables. */
#include <stdlib.h>
#include <sys/mman.h>

#include "stress.h"

const unsigned walks_per_process = 1;

void prepare_unwinder(char **arguments)
{
    uintptr_t start = (uintptr_t)eh_frame().start / PAGE * PAGE;

    (void)arguments;
    if (mprotect((void *)start, (uintptr_t)eh_frame().start + eh_frame().size - start,
                 PROT_READ | PROT_WRITE))
        abort();
}

uint8_t *table_byte(size_t offset, uint64_t seed)
{
    (void)seed;
    return eh_frame().start + offset;
}

static size_t frames;

static bool count_frame(uintptr_t pc)
{
    if (pc != 0 && (frames > 0 || pc == (uintptr_t)measure_return))
        frames++;
    return frames < MAX_FRAMES;
}

#ifdef USE_LIBUNWIND
#define UNW_LOCAL_ONLY
#include <libunwind.h>

static void walk(void)
{
    unw_context_t context;
    unw_cursor_t cursor;
    unw_word_t pc;

    unw_getcontext(&context);
    unw_init_local(&cursor, &context);
    while (unw_step(&cursor) > 0 && unw_get_reg(&cursor, UNW_REG_IP, &pc) == 0 && count_frame(pc))
        ;
}
#else
#include <unwind.h>

static _Unwind_Reason_Code on_frame(struct _Unwind_Context *context, void *argument)
{
    (void)argument;
    return count_frame(_Unwind_GetIP(context)) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void walk(void)
{
    _Unwind_Backtrace(on_frame, NULL);
}
#endif

size_t count_frames(const struct registers *registers, uint64_t seed)
{
    (void)registers, (void)seed;
    walk();
    return frames;
}
