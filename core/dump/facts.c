/* Facts as text. Each kind has a reader of its own, so that an image links only those it uses. */
#include "dump/facts.h"

#include "base/number.h"

static char *unsigned_digits(char *end, unspool_word number)
{
    return unspool_decimal_digits(end, number, false);
}

static const char *signed_digits(char *end, intptr_t number)
{
    unspool_word size = number < 0 ? 0 - (unspool_word)number : (unspool_word)number;
    char *first = unsigned_digits(end, size);

    if (number < 0)
        *--first = '-';
    return first;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the readers share one type */
const char *unspool_read_text_fact_(const unspool_fact *fact, char *end_of_buffer)
{
    (void)end_of_buffer;
    return (const char *)(uintptr_t)fact->address_;
}

const char *unspool_read_number_fact_(const unspool_fact *fact, char *end_of_buffer)
{
    return signed_digits(end_of_buffer, fact->number_);
}

/* It takes one load of the variable's own size, which suits a peripheral's register too. */
const char *unspool_read_variable_fact_(const unspool_fact *fact, char *end_of_buffer)
{
    const volatile void *at = fact->address_;
    size_t size = (size_t)(fact->number_ < 0 ? -fact->number_ : fact->number_);
    unspool_word value = size == 1   ? *(const volatile uint8_t *)at
                         : size == 2 ? *(const volatile unspool_u16 *)at
                         : size == 4 ? *(const volatile unspool_u32 *)at
                                     : *(const volatile unspool_any_word *)at;
    unspool_word sign = (unspool_word)1 << (8 * size - 1) % UNSPOOL_WORD_BITS;

    if (fact->number_ > 0)
        return unsigned_digits(end_of_buffer, value);
    return signed_digits(end_of_buffer, (unspool_sword)((value ^ sign) - sign));
}

/* Some chips fault on a narrower read of their unique ID. */
const char *unspool_read_bytes_fact_(const unspool_fact *fact, char *end_of_buffer)
{
    const volatile uint8_t *bytes = fact->address_;
    size_t size = unspool_min((size_t)fact->number_, UNSPOOL_MAX_FACT_BYTES_);
    bool is_in_words = ((uintptr_t)bytes | size) % 4 == 0;
    char *first = end_of_buffer;

    while (size-- > 0) {
        uint32_t byte =
            is_in_words ? ((const volatile unspool_u32 *)fact->address_)[size / 4] >> size % 4 * 8
                        : bytes[size];

        first = unspool_hex_digits(first, byte & 0xff, 2);
    }
    return first;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the readers share one type */
const char *unspool_call_text_fact_(const unspool_fact *fact, char *end_of_buffer)
{
    (void)end_of_buffer;
    return ((const char *(*)(void))fact->hook_)();
}

const char *unspool_call_number_fact_(const unspool_fact *fact, char *end_of_buffer)
{
    size_t number = ((size_t (*)(void))fact->hook_)();

    return unsigned_digits(end_of_buffer, (unspool_word)number);
}

bool unspool_next_fact(const unspool_facts *facts, bool with_hooks, unspool_fact_cursor *cursor,
                       const char *text[2])
{
    char *end = &cursor->digits[sizeof cursor->digits - 1];

    while (cursor->turn < facts->count_ << with_hooks) {
        bool is_for_hooks = cursor->turn >= facts->count_;
        const unspool_fact *fact = &facts->list_[cursor->turn - (is_for_hooks ? facts->count_ : 0)];

        cursor->turn++;
        if (is_for_hooks != (fact->hook_ != NULL))
            continue;
        *end = '\0';
        text[0] = fact->name_;
        text[1] = fact->read_(fact, end);
        if (text[1] && text[1][0] != '\0')
            return true;
    }
    return false;
}

void unspool_emit_facts_(unspool_item_sink *sink, const unspool_facts *facts)
{
    unspool_fact_cursor cursor;

    cursor.turn = 0;
    while (!sink->is_full && unspool_next_fact(facts, true, &cursor, sink->item.text))
        unspool_emit(sink, UNSPOOL_ITEM_FACT);
}
