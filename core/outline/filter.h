/* Which words an outline keeps. Return addresses, trap frames and pointers into the stacks are all
 * that an unwinder needs. Anything else on a stack may be a secret. */
#ifndef UNSPOOL_OUTLINE_FILTER_H
#define UNSPOOL_OUTLINE_FILTER_H

#include "dump/secrets.h"
#include "outline/writer.h"

typedef struct unspool_outline unspool_outline;

/* `kind` is that of a range which `value` is near, if there is one. */
static UNSPOOL_ALWAYS_INLINE void unspool_put_register(unspool_outline_writer *writer,
                                                       unsigned kind, unspool_word value,
                                                       bool is_data, unspool_word fault_address)
{
    if (kind == UNSPOOL_WORD_DROPPED) {
        kind = UNSPOOL_WORD_PLAIN;
        if (is_data && !unspool_is_telling(value, fault_address)) {
            kind = UNSPOOL_WORD_MASKED;
            value = 0;
        }
    }
    unspool_put_word(writer, kind, value);
}

/* The image whose code has `address`, or NULL. */
UNSPOOL_INTERNAL const unspool_image *unspool_image_at(const unspool_config *config,
                                                       unspool_word address);

/* Whether the word at `at` is code that the outline would keep. */
UNSPOOL_INTERNAL bool unspool_holds_code(const unspool_outline *outline, unspool_word at);

UNSPOOL_INTERNAL bool unspool_read_in_span(const unspool_outline *outline,
                                           const unspool_range *span, unspool_word at,
                                           unspool_word *word);

/* These two give the kind to keep a word of `span` as, and leave in `*word` only what is to be
 * kept. The first is for an address in the code or on a stack. A pointer into another stack leaves
 * that stack in `outline->found`. */
UNSPOOL_INTERNAL unsigned unspool_filter_address(unspool_outline *outline,
                                                 const unspool_range *span, unspool_word *word);
/* The second is for any other word, which was read at `at`. */
UNSPOOL_INTERNAL unsigned unspool_filter_trap_frame(const unspool_outline *outline,
                                                    const unspool_range *span, unspool_word at,
                                                    unspool_word *word);

#endif
