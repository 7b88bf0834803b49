/* Walking a stack: into an array, or a frame at a time. */
#ifndef UNSPOOL_WALK_H
#define UNSPOOL_WALK_H

#include <unspool/frame.h>
#include <unspool/private.h>

UNSPOOL_BEGIN_DECLS_

/* Walks the stack from `regs`, stores up to `capacity` frames, innermost first, and returns how
 * many it stored. The frames found before an error are kept. `result` receives how the walk ended,
 * and may be NULL. */
size_t unspool_backtrace(const unspool_config *config, const unspool_regs *regs,
                         unspool_frame *frames, size_t capacity, unspool_result *result);

/* All the state of one walk; its member is private. It needs no clean-up, and a copy can continue
 * the walk independently.
 *
 *     for (code = unspool_cursor_begin(&cursor, &config, &regs); code == UNSPOOL_ERR_OK;
 *          code = unspool_cursor_next(&cursor))
 *         use(unspool_cursor_frame(&cursor));
 */
typedef struct unspool_cursor {
    struct unspool_walk private_;
} unspool_cursor;

/* Puts the cursor on the innermost frame. `regs` is copied, but `config` must outlive the cursor.
 * On an error there is no frame, only a result. */
unspool_error_code unspool_cursor_begin(unspool_cursor *cursor, const unspool_config *config,
                                        const unspool_regs *regs);

/* Moves to the caller and returns OK. At the outermost frame it returns
 * UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP. After anything but OK, the frame and its registers are
 * unchanged. */
unspool_error_code unspool_cursor_next(unspool_cursor *cursor);

/* Returns the current frame. It is part of the cursor, and changes when the cursor moves. */
const unspool_frame *unspool_cursor_frame(const unspool_cursor *cursor);
/* Returns the current frame's registers. In a frame that made a call, the caller-saved registers
 * are not known. */
const unspool_regs *unspool_cursor_regs(const unspool_cursor *cursor);

/* Returns the stack that the current frame is on or has overflowed, or NULL if there is none. */
const unspool_stack *unspool_cursor_stack(const unspool_cursor *cursor);

/* Returns how the walk ended. Until it has ended, the verdict is "truncated". */
const unspool_result *unspool_cursor_result(const unspool_cursor *cursor);

UNSPOOL_END_DECLS_

#endif
