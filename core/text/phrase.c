#include "text/phrase.h"

#include "base/number.h"

#define WORD_DIGITS (2 * sizeof(unspool_word))

/* Characters are gathered, since a call of `write` costs more than many of them. They go out before
 * a name, or a number of unknown length, which then has the buffer to itself. */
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
    for (; at != buffer + UNSPOOL_NAME_SIZE - 1 && *name != '\0'; at++) {
        unsigned character = (uint8_t)*name++;

        *at = (char)(character - ' ' <= '~' - ' ' && character != '"' ? character : '?');
    }
    return at;
}

/* Returns the first digit's address. */
static char *format_number(char *end, size_t placeholder, unspool_word number)
{
    if (placeholder >= PLACEHOLDER_DECIMAL)
        return unspool_decimal_digits(end, number, placeholder == PLACEHOLDER_COUNT);
    return unspool_hex_digits(end, number, placeholder - PLACEHOLDER_HEX + 1);
}

static void spell_as_code(char *at, const char *end)
{
    for (; at != end; at++)
        *at = (char)(*at == ' ' ? '_' : *at >= 'a' ? *at - 'a' + 'A' : *at);
}

void unspool_put_two(const unspool_port *port, const char *phrase, uintptr_t value,
                     unspool_word second_value)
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
            *at++ = (char)symbol;
            continue;
        }
        if (symbol == PLACEHOLDER_WORD) {
            unspool_hex_digits(at += WORD_DIGITS, (unspool_word)value, WORD_DIGITS);
            value = second_value;
            continue;
        }
        if (symbol == PHRASE_END_OF_CODE)
            spell_as_code(buffer, at);
        write_text(port, buffer, at);
        if (symbol <= PHRASE_END_OF_CODE)
            return;
        at = buffer;
        if (symbol == PLACEHOLDER_NAME)
            write_text(port, buffer, copy_printable(buffer, (const char *)value));
        else
            write_text(port, format_number(buffer + BUFFER_SIZE, symbol, (unspool_word)value),
                       buffer + BUFFER_SIZE);
        value = second_value;
    }
}

UNSPOOL_NOINLINE void unspool_put_number(const unspool_port *port, const char *phrase,
                                         uintptr_t number)
{
    unspool_put_two(port, phrase, number, 0);
}

UNSPOOL_NOINLINE void unspool_put(const unspool_port *port, const char *phrase)
{
    unspool_put_two(port, phrase, 0, 0);
}

/* Each frame's line ends so, and need not wait for a phrase to be unpacked. */
UNSPOOL_NOINLINE void unspool_end_line(const unspool_port *port)
{
    write_text(port, PHRASE_NEWLINE, PHRASE_NEWLINE + 1);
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
        while (*at++ > PHRASE_END_OF_CODE)
            ;
    }
    return (const char *)at + 1;
}

void unspool_put_choice(const unspool_port *port, const char *choice, unspool_word number)
{
    unspool_put_number(port, unspool_choose(choice, number), number);
}
