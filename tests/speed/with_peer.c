/* libgcc; with USE_LIBUNWIND either libunwind; or with USE_FRAME_POINTERS an unchecked walk. */
#include "speed.h"

#ifdef USE_LIBUNWIND
#define UNW_LOCAL_ONLY
#include <libunwind.h>

size_t measured_walk(void)
{
    unw_context_t context;
    unw_cursor_t cursor;
    size_t count = 0;

    unw_getcontext(&context);
    unw_init_local(&cursor, &context);
    do
        unw_get_reg(&cursor, UNW_REG_IP, (unw_word_t *)&pcs[count++]);
    while (count < frames_to_main && unw_step(&cursor) > 0);
    return count;
}

#elif defined(USE_FRAME_POINTERS)

size_t measured_walk(void)
{
    const uintptr_t *record = __builtin_frame_address(0);

    pcs[0] = (uintptr_t)measured_walk + 1; /* the others start inside this function too */
    for (size_t i = 1; i < frames_to_main; i++, record = (const uintptr_t *)record[0])
        pcs[i] = record[1];
    return frames_to_main;
}

#else
#include <unwind.h>

/* A static program registers its .eh_frame, which libgcc then sorts on the first walk. With that
 * wrapped away it takes its best path, the header. */
void ignore_frame_info(void);
void ignore_frame_info(void)
{
}

static _Unwind_Reason_Code on_frame(struct _Unwind_Context *context, void *argument)
{
    size_t *count = argument;

    pcs[*count] = _Unwind_GetIP(context);
    return ++*count < frames_to_main ? _URC_NO_REASON : _URC_END_OF_STACK;
}

size_t measured_walk(void)
{
    size_t count = 0;

    _Unwind_Backtrace(on_frame, &count);
    return count;
}
#endif

void prepare_walk(char **argv)
{
    (void)argv;
}

size_t finish_walk(size_t count)
{
    return count;
}
