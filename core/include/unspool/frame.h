/* What a walk yields: frames, and a result. */
#ifndef UNSPOOL_FRAME_H
#define UNSPOOL_FRAME_H

#include <unspool/types.h>

/* How a frame was found. */
typedef enum unspool_found_by {
    /* From the registers that the walk began with. */
    UNSPOOL_FOUND_BY_CONTEXT,
    /* By the callee's row in an unwind table. */
    UNSPOOL_FOUND_BY_TABLE,
    /* By a stub's CFI that is marked .cfi_signal_frame. */
    UNSPOOL_FOUND_BY_SIGNAL_FRAME,
    /* From a trap frame: one with a declared layout, or the hardware's own. */
    UNSPOOL_FOUND_BY_TRAP_FRAME,
    /* By the hook of an UNSPOOL_CUSTOM_CODE region. */
    UNSPOOL_FOUND_BY_HOOK,
    /* The code was interrupted, but the hardware's trap frame was not written or cannot be read.
     * `pc` is zero, and `sp` is where that trap frame should be. */
    UNSPOOL_FOUND_BY_LOST_FRAME,
    /* Guessed by unspool_guess_wild_call. This value and all above it are guesses. */
    UNSPOOL_FOUND_BY_WILD_CALL = 16,
    /* Guessed by unspool_guess_leaf. */
    UNSPOOL_FOUND_BY_LEAF,
    /* Guessed by unspool_guess_frame_pointer. */
    UNSPOOL_FOUND_BY_FRAME_POINTER,
    /* Guessed by unspool_guess_scan. */
    UNSPOOL_FOUND_BY_SCAN,
    /* By a row of .eh_frame that may be wrong at the callee's exact PC. */
    UNSPOOL_FOUND_BY_DOUBTFUL_ROW,
} unspool_found_by;

/* What lies between a frame and the one before it in the trace. */
typedef enum unspool_crossing {
    /* An ordinary call on one stack, or nothing if this is the first frame. */
    UNSPOOL_CROSSING_NONE,
    /* An interrupt or exception stopped this frame. */
    UNSPOOL_CROSSING_TRAP,
    /* This frame called code that ran on another stack. */
    UNSPOOL_CROSSING_SWITCH,
    /* This frame's callees overflowed its stack into another declared stack. */
    UNSPOOL_CROSSING_OVERFLOW,
} unspool_crossing;

/* One function call that was in progress. */
typedef struct unspool_frame {
    /* Where the function is: the exact instruction, or a return address. It has no Thumb bit and no
     * signature. */
    unspool_word pc;
    /* The function's stack pointer at that place. Zero if it is not known. */
    unspool_word sp;
    /* How this frame was found: an unspool_found_by. */
    uint8_t found_by;
    /* What lies between this frame and the one before: an unspool_crossing. */
    uint8_t crossing;
    /* Whether `pc` is a return address. If so, look up its function and line at pc - 1, because a
     * call may be a function's last instruction. */
    bool pc_is_return_address;
    /* Whether this frame, or any before it in the trace, was guessed. */
    bool uncertain;
} unspool_frame;

/* How a walk ended. */
typedef struct unspool_result {
    /* The error that ended the walk. If the walk reached a root, this equals `first_error`. */
    unspool_error_code code;
    /* The error of the first step that was replaced by a guess, or OK if nothing was guessed. */
    unspool_error_code first_error;
    /* How far the trace can be trusted. docs/errors.md explains each verdict. */
    unspool_verdict verdict;
    /* The number of frames found. */
    uint32_t frame_count;
    /* The address that `code` is about: memory that could not be read, a bad return address or SP,
     * or else the last frame's PC. With the verdict foreign-mode, it is the PC of the context that
     * was not walked. After ERR_SECURITY_BOUNDARY that PC is not known. */
    unspool_word address;
    /* With the verdict foreign-mode, the SP of the context that was not walked. After
     * ERR_SECURITY_BOUNDARY it is not known. */
    unspool_word foreign_sp;
} unspool_result;

#endif
