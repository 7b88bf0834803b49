/* Checks and fallbacks. Name them in the configuration; do not call them. The types are private,
 * so you cannot write your own. */
#ifndef UNSPOOL_RECOVERY_H
#define UNSPOOL_RECOVERY_H

#include <unspool/image.h>

UNSPOOL_BEGIN_DECLS_

typedef bool unspool_return_check(const unspool_config *config, const unspool_image *image,
                                  unspool_word return_address);

/* Passes a return address only if a call instruction ends there. */
unspool_return_check unspool_follows_call;

/* A way to guess the caller when the tables fail. The guess must lie in a declared image and
 * follow a call instruction. Its frame, and every frame beyond it, is marked as uncertain. */
typedef unspool_error_code unspool_fallback(struct unspool_walk *walk);

/* The PC is in no image: assume that a call through a bad pointer has just gone there. */
unspool_fallback unspool_guess_wild_call;
/* Assume that the interrupted function has pushed nothing. */
unspool_fallback unspool_guess_leaf;
/* Assume that the frame pointer points at a frame record. */
unspool_fallback unspool_guess_frame_pointer;
/* Take the nearest word up the stack that could be a return address. */
unspool_fallback unspool_guess_scan;

#define UNSPOOL_ALL_FALLBACKS                                                                      \
    {                                                                                              \
        unspool_guess_wild_call, unspool_guess_leaf, unspool_guess_frame_pointer,                  \
            unspool_guess_scan                                                                     \
    }

UNSPOOL_END_DECLS_

#endif
