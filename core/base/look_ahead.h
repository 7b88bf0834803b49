/* Follows one path through the code, from an instruction to the next call or return. A frame has
 * one size at an instruction whichever way it goes on, so any path shows that size. */
#ifndef UNSPOOL_BASE_LOOK_AHEAD_H
#define UNSPOOL_BASE_LOOK_AHEAD_H

#include "base/decode.h"

/* A place on the path. */
typedef struct {
    unspool_word address;
    unspool_word popped, pushed; /* on the way there, in that order */
    uint8_t flow;                /* of the instruction */
    uint8_t link; /* the register whose value will be returned to, unless a slot's is */
} unspool_waypoint;

typedef struct {
    unspool_waypoint anchor; /* just past the first pushes, or where SP is set, or else the end */
    unspool_waypoint end;    /* a call, either kind of return, or where the way is not known */
    unspool_word first_push; /* its address, if the anchor has any bytes `pushed` */
    /* Where these two registers are stored before the anchor, or zero. */
    unspool_word link_slot, fp_slot;
} unspool_path;

/* Starts at the frame's PC, where SP is `popped` bytes above the frame's. */
UNSPOOL_INTERNAL void unspool_look_ahead(const unspool_walk *walk, unspool_word popped,
                                         unspool_path *path);

typedef enum {
    UNSPOOL_FOLLOWS_NO_CALL,
    UNSPOOL_FOLLOWS_SOME_CALL,
    UNSPOOL_FOLLOWS_ITS_CALL, /* a direct call of the function */
} unspool_call_match;

/* What the instruction before `address` has to do with `function`. */
UNSPOOL_INTERNAL unspool_call_match unspool_match_call(const unspool_walk *walk,
                                                       unspool_word address, unspool_word function);

#endif
