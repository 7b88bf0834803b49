/* What a walk yields: frames, and a result. */
#ifndef UNSPOOL_FRAME_H
#define UNSPOOL_FRAME_H

#include <unspool/types.h>

typedef enum unspool_found_by {
    UNSPOOL_FOUND_BY_CONTEXT,      /* the registers that the walk began with */
    UNSPOOL_FOUND_BY_TABLE,        /* the callee's unwind table */
    UNSPOOL_FOUND_BY_SIGNAL_FRAME, /* a stub's .cfi_signal_frame CFI */
    UNSPOOL_FOUND_BY_TRAP_FRAME,   /* a declared layout, or the hardware's own */
    UNSPOOL_FOUND_BY_HOOK,         /* a region's hook */
    /* It was interrupted, but the hardware's frame was not written or cannot be read. `pc` is zero
     * and `sp` is where that frame belongs. */
    UNSPOOL_FOUND_BY_LOST_FRAME,
    /* The guesses of <unspool/recovery.h>. */
    UNSPOOL_FOUND_BY_WILD_CALL = 16,
    UNSPOOL_FOUND_BY_LEAF,
    UNSPOOL_FOUND_BY_FRAME_POINTER,
    UNSPOOL_FOUND_BY_SCAN,
} unspool_found_by;

/* What lies between a frame and the one before it. */
typedef enum unspool_crossing {
    UNSPOOL_CROSSING_NONE,
    UNSPOOL_CROSSING_TRAP,     /* this frame was interrupted */
    UNSPOOL_CROSSING_SWITCH,   /* it called code that ran on another stack */
    UNSPOOL_CROSSING_OVERFLOW, /* its callees ran off the end of its stack into another */
} unspool_crossing;

typedef struct unspool_frame {
    unspool_word pc;
    unspool_word sp;  /* zero if unknown */
    uint8_t found_by; /* an unspool_found_by */
    uint8_t crossing; /* an unspool_crossing */
    /* Look a return address up at pc - 1: a call may be a function's last instruction. */
    bool pc_is_return_address;
    /* This frame, or one nearer the fault, was guessed. */
    bool uncertain;
} unspool_frame;

typedef struct unspool_result {
    /* What ended the walk: OK at a root, or `first_error` if it took guesses to get there. */
    unspool_error_code code;
    /* The error that first called for a guess, or OK if there was no guess. */
    unspool_error_code first_error;
    unspool_verdict verdict;
    uint32_t frame_count;
    /* The address that `code` is about: memory that could not be read, a bad return address or SP,
     * or else the last frame's PC. For foreign-mode it is that context's PC, unless the code is
     * ERR_SECURITY_BOUNDARY: nothing is known of that context. */
    unspool_word address;
    /* For foreign-mode, that context's SP, with the same exception. */
    unspool_word foreign_sp;
} unspool_result;

#endif
