#include "text/phrase.h"

#include "base/number.h"

/* The characters between two placeholders go out together, since a call of `write` costs more than
 * many of them. The same buffer then serves for the name or the digits. */
#define BUFFER_SIZE UNSPOOL_NAME_SIZE
_Static_assert(PHRASE_MAX_LENGTH <= BUFFER_SIZE && UNSPOOL_MAX_DIGITS <= BUFFER_SIZE,
               "the buffer must hold any phrase and any number");

static void write_text(const unspool_port *port, const char *start, const char *end)
{
    if (start != end && port->write)
        port->write(port->context, start, (size_t)(end - start));
}

/* Returns the end of the copy. */
static char *copy_printable(char *buffer, const char *name)
{
    char *at = buffer;

    if (!name)
        name = "unnamed";
    for (; at != buffer + UNSPOOL_NAME_SIZE - 1 && *name != '\0'; name++)
        *at++ = *name >= ' ' && *name <= '~' && *name != '"' ? *name : '?';
    return at;
}

/* Returns the first digit's address. */
static char *format_number(char *end, size_t placeholder, unspool_word number)
{
    if (placeholder >= PLACEHOLDER_DECIMAL)
        return unspool_decimal_digits(end, number, placeholder == PLACEHOLDER_COUNT);
    return unspool_hex_digits(end, number,
                              placeholder == PLACEHOLDER_WORD ? 2 * sizeof number : placeholder);
}

static void put_phrase(const unspool_port *port, const char *phrase, unspool_word number,
                       bool in_capitals)
{
    const uint8_t *pairs = (const uint8_t *)PHRASE_PAIRS;
    uint8_t pending[PHRASE_MAX_PAIR_DEPTH], *top = pending;
    char buffer[BUFFER_SIZE], *at = buffer;

    for (;;) {
        size_t symbol = top != pending ? *--top : (uint8_t)*phrase++;

        while (symbol >= PHRASE_FIRST_PAIR) {
            const uint8_t *pair = &pairs[2 * (symbol - PHRASE_FIRST_PAIR)];

            symbol = pair[0];
            *top++ = pair[1];
        }
        if (symbol >= '\n') {
            if (in_capitals && (symbol == ' ' || symbol >= 'a'))
                symbol = symbol == ' ' ? '_' : symbol - 'a' + 'A';
            *at++ = (char)symbol;
            continue;
        }
        write_text(port, buffer, at);
        if (symbol == 0)
            return;
        at = buffer;
        if (symbol == PLACEHOLDER_NAME)
            write_text(port, buffer, copy_printable(buffer, unspool_pointer(number)));
        else
            write_text(port, format_number(buffer + BUFFER_SIZE, symbol, number),
                       buffer + BUFFER_SIZE);
    }
}

UNSPOOL_NOINLINE void unspool_put_number(const unspool_port *port, const char *phrase,
                                         unspool_word number)
{
    put_phrase(port, phrase, number, false);
}

UNSPOOL_NOINLINE void unspool_put(const unspool_port *port, const char *phrase)
{
    put_phrase(port, phrase, 0, false);
}

const char *unspool_choose(const char *choice, unspool_word number)
{
    const uint8_t *at = (const uint8_t *)choice;

    for (unspool_word own = 0; *at != CHOICE_OTHER; own++) {
        if (*at == CHOICE_NUMBERED) {
            own = at[1] | (unspool_word)at[2] << 8;
            at += 3;
        }
        if (own == number)
            return (const char *)at;
        while (*at++ != '\0')
            ;
    }
    return (const char *)at + 1;
}

void unspool_put_choice(const unspool_port *port, const char *choice, unspool_word number)
{
    unspool_put_number(port, unspool_choose(choice, number), number);
}

void unspool_put_code(const unspool_port *port, const char *choice, unspool_word code)
{
    put_phrase(port, unspool_choose(choice, code), 0, true);
}
