/* Fallbacks: ways to guess a caller. Name them in the configuration; do not call them. Their types
 * are private, so you cannot write your own. */
#ifndef UNSPOOL_RECOVERY_H
#define UNSPOOL_RECOVERY_H

#include <unspool/image.h>

UNSPOOL_BEGIN_DECLS_

/* The type of the configuration's `check_return`. */
typedef bool unspool_return_check(const unspool_config *config, const unspool_image *image,
                                  unspool_word return_address);

/* The call check: passes a return address only if a call instruction ends there. Every walk applies
 * it, so a configuration need not name it. */
unspool_return_check unspool_follows_call;

/* A way to guess the caller when the tables fail. The guess must lie in a declared image and
 * follow a call instruction. Its frame, and every frame beyond it, is marked as uncertain. */
typedef unspool_error_code unspool_fallback(struct unspool_walk *walk);

/* For an exact PC in no image: assumes that a call through a bad pointer has just gone there, so
 * the return address is still where that call put it. */
unspool_fallback unspool_guess_wild_call;
/* For an exact PC in an image: assumes that the function has pushed nothing, so the return address
 * is still where the call put it. */
unspool_fallback unspool_guess_leaf;
/* Assumes that the frame pointer points at a frame record: the caller's frame pointer and the
 * return address, side by side. */
unspool_fallback unspool_guess_frame_pointer;
/* Takes the nearest word up the stack that could be a return address. It reads at most 1,024
 * words. */
unspool_fallback unspool_guess_scan;

/* All four, with the scan last because it is the least reliable. For a configuration's
 * `fallbacks`. */
#define UNSPOOL_ALL_FALLBACKS                                                                      \
    {unspool_guess_wild_call, unspool_guess_leaf, unspool_guess_frame_pointer, unspool_guess_scan}

UNSPOOL_END_DECLS_

#endif
