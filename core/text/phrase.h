/* Writing text through the port.
 *
 * The wording is in spec/items.toml and arch.toml. It is generated into phrases.h as strings of
 * these symbols, and an image links only the strings that it uses:
 *
 *     0             the end
 *     1             the end of an error code. It is stored as words, so that it packs as well as
 *                   other text does, and this turns "zero pc" into "ZERO_PC"
 *     2 to 7        a placeholder, for the next number or name that is given with the phrase
 *     10, 32-127    that character
 *     128 and up    two other symbols, from the table of pairs
 *
 * So a plain string is a phrase too, if it is shorter than UNSPOOL_NAME_SIZE. Nothing checks that,
 * so text from the device must go through unspool_put_name.
 *
 * A choice is phrases end to end, each for the number after the one before, unless it starts with
 * CHOICE_NUMBERED and its own. The last starts with CHOICE_OTHER. */
#ifndef UNSPOOL_TEXT_PHRASE_H
#define UNSPOOL_TEXT_PHRASE_H

#include "base/base.h"
#include "phrases.h"

/* A name goes as the first value. On a host that runs the tests, that may not fit a word. */
UNSPOOL_INTERNAL void unspool_put(const unspool_port *port, const char *phrase);
UNSPOOL_INTERNAL void unspool_end_line(const unspool_port *port);
UNSPOOL_INTERNAL void unspool_put_number(const unspool_port *port, const char *phrase,
                                         uintptr_t number);
UNSPOOL_INTERNAL void unspool_put_two(const unspool_port *port, const char *phrase, uintptr_t value,
                                      unspool_word second_value);

/* A name from the device may be NULL, corrupt or hostile. It is cut to a bounded length, and
 * whatever is not printable ASCII becomes '?', so that it cannot forge a line. */
static UNSPOOL_ALWAYS_INLINE void unspool_put_name(const unspool_port *port, const char *phrase,
                                                   const char *name)
{
    unspool_put_number(port, phrase, (uintptr_t)name);
}

/* The phrase that `choice` has for `number`. */
UNSPOOL_INTERNAL const char *unspool_choose(const char *choice, unspool_word number);

/* Writes that phrase, with `number` for its placeholder. */
UNSPOOL_INTERNAL void unspool_put_choice(const unspool_port *port, const char *choice,
                                         unspool_word number);

#endif
