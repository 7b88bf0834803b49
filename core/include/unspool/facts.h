/* Facts: a few named values, such as the firmware's version, that every dump and record has.
 *
 *     static const unspool_fact list[] = {
 *         UNSPOOL_FACT_TEXT("version", "2.4.1"),
 *         UNSPOOL_FACT_BYTES("device", (const void *)0x1fff7a10, 12),
 *         UNSPOOL_FACT_NUMBER_HOOK("free_heap", xPortGetFreeHeapSize),
 *     };
 *     static const unspool_facts facts = {UNSPOOL_FACTS(list)};
 *
 * Name `facts` in the configuration. The host tool knows "version" and "device". A value is read at
 * the event and kept as text, of at most 79 characters. A fact whose text is empty is left out. */
#ifndef UNSPOOL_FACTS_H
#define UNSPOOL_FACTS_H

#include <unspool/types.h>

UNSPOOL_BEGIN_DECLS_

struct unspool_item_sink;
struct unspool_outline;

/* Fill one in with one of the macros below. Its members are private. */
typedef struct unspool_fact {
    const char *name_;
    const char *(*read_)(const struct unspool_fact *fact, char *end_of_buffer);
    const volatile void *address_;
    void (*hook_)(void);
    intptr_t number_; /* a constant, or a size. A signed variable's is negative */
} unspool_fact;

/* A string constant, or an array that the program fills in. */
#define UNSPOOL_FACT_TEXT(name, text) {(name), unspool_read_text_fact_, (text), 0, 0}
/* An integer constant that fits an intptr_t. */
#define UNSPOOL_FACT_NUMBER(name, number) {(name), unspool_read_number_fact_, 0, 0, (number)}
/* An integer variable that is no wider than a pointer. Any other does not compile. */
#define UNSPOOL_FACT_VARIABLE(name, variable)                                                      \
    {(name), unspool_read_variable_fact_, &(variable), 0,                                          \
     (intptr_t)sizeof(                                                                             \
         char[sizeof((variable) % 2) <= sizeof(void *) ? (int)sizeof(variable) : -1]) *            \
         ((__typeof__(variable))-1 < (__typeof__(variable))1 ? -1 : 1)}
/* Up to 32 bytes, such as a chip's unique ID, as hex digits in the order of their addresses. If the
 * address and the size are multiples of 4, they are read as words. */
#define UNSPOOL_FACT_BYTES(name, address, size)                                                    \
    {(name), unspool_read_bytes_fact_, (address), 0, (size)}
/* What `const char *hook(void)` or `size_t hook(void)` returns. A hook runs after a crash, so it
 * must not sleep or take locks. If it faults, the record still has the trace and the plain facts.
 */
#define UNSPOOL_FACT_TEXT_HOOK(name, hook)                                                         \
    {(name), unspool_call_text_fact_, 0, (void (*)(void))(1 ? (hook) : (const char *(*)(void))0), 0}
#define UNSPOOL_FACT_NUMBER_HOOK(name, hook)                                                       \
    {(name), unspool_call_number_fact_, 0, (void (*)(void))(1 ? (hook) : (size_t (*)(void))0), 0}

/* For the configuration's `facts`. Fill it in with UNSPOOL_FACTS. Its members are private. */
typedef struct unspool_facts {
    const unspool_fact *list_;
    size_t count_;
    void (*emit_)(struct unspool_item_sink *sink, const struct unspool_facts *facts);
    void (*outline_)(struct unspool_outline *outline, bool with_hooks);
} unspool_facts;

/* `list` is an array of facts. */
#define UNSPOOL_FACTS(list) (list), UNSPOOL_COUNT(list), unspool_emit_facts_, unspool_outline_facts_

/* Private, for the macros. */
typedef const char *unspool_fact_reader_(const unspool_fact *fact, char *end_of_buffer);
unspool_fact_reader_ unspool_read_text_fact_, unspool_read_number_fact_,
    unspool_read_variable_fact_, unspool_read_bytes_fact_, unspool_call_text_fact_,
    unspool_call_number_fact_;
void unspool_emit_facts_(struct unspool_item_sink *sink, const unspool_facts *facts);
void unspool_outline_facts_(struct unspool_outline *outline, bool with_hooks);

UNSPOOL_END_DECLS_

#endif
