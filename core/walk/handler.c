/* From inside a trap's handler to the code that the trap stopped. */
#include "walk/walk.h"

unspool_error_code unspool_unwind_to_trap_(unspool_regs *regs, const unspool_config *config)
{
    unspool_cursor cursor;
    const unspool_walk *walk = &cursor.private_;
    unspool_error_code code = unspool_cursor_begin(&cursor, config, regs);

    for (; !code; code = unspool_cursor_next(&cursor)) {
        if (walk->frame.uncertain)
            return walk->guess_reason ? (unspool_error_code)walk->guess_reason
                                      : UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP;
        if (walk->frame.crossing == UNSPOOL_CROSSING_TRAP) {
            unspool_copy(regs, &walk->regs, sizeof *regs);
            break;
        }
    }
    return code;
}
