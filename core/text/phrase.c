#include "text/phrase.h"

#include "base/number.h"

/* Gathers characters, since a call of `write` costs more than many of them. */
typedef struct {
    const unspool_port *port;
    size_t length;
    char text[UNSPOOL_MAX_DIGITS];
} text_buffer;

static void write_text(const unspool_port *port, const char *text, size_t length)
{
    if (port->write && length > 0)
        port->write(port->context, text, length);
}

static void flush_text(text_buffer *buffer)
{
    write_text(buffer->port, buffer->text, buffer->length);
    buffer->length = 0;
}

static void add_character(text_buffer *buffer, char character)
{
    buffer->text[buffer->length++] = character;
    if (buffer->length == sizeof buffer->text)
        flush_text(buffer);
}

static void add_name(text_buffer *buffer, const char *name)
{
    if (!name)
        name = "unnamed";
    for (size_t i = 0; i < UNSPOOL_NAME_SIZE - 1 && name[i] != '\0'; i++) {
        bool is_printable = name[i] >= ' ' && name[i] <= '~' && name[i] != '"';

        add_character(buffer, is_printable ? name[i] : '?');
    }
}

/* The buffer is empty, and serves for the digits. */
static void write_number(text_buffer *buffer, unsigned placeholder, unspool_word number)
{
    char *end = buffer->text + sizeof buffer->text, *start;

    if (placeholder == PLACEHOLDER_DECIMAL || placeholder == PLACEHOLDER_COUNT)
        start = unspool_decimal_digits(end, number, placeholder == PLACEHOLDER_COUNT);
    else if (placeholder == PLACEHOLDER_WORD)
        start = unspool_hex_digits(end, number, 2 * sizeof number);
    else
        start = unspool_hex_digits(end, number, placeholder == PLACEHOLDER_BYTE ? 2 : 1);
    write_text(buffer->port, start, (size_t)(end - start));
}

static void put_phrase(const unspool_port *port, const char *phrase, unspool_word number,
                       const char *name)
{
    const uint8_t *pairs = (const uint8_t *)PHRASE_PAIRS;
    uint8_t pending[PHRASE_MAX_PAIR_DEPTH];
    size_t depth = 0, symbol;
    text_buffer buffer;

    buffer.port = port;
    buffer.length = 0;
    while ((symbol = depth > 0 ? pending[--depth] : (uint8_t)*phrase++) != 0) {
        for (; symbol >= PHRASE_FIRST_PAIR; symbol = pairs[2 * (symbol - PHRASE_FIRST_PAIR)])
            pending[depth++] = pairs[2 * (symbol - PHRASE_FIRST_PAIR) + 1];
        if (symbol >= '\n') {
            add_character(&buffer, (char)symbol);
            continue;
        }
        /* What is known goes out first: reading a name may fault. */
        flush_text(&buffer);
        if (symbol == PLACEHOLDER_NAME)
            add_name(&buffer, name);
        else
            write_number(&buffer, (unsigned)symbol, number);
    }
    flush_text(&buffer);
}

void unspool_put(const unspool_port *port, const char *phrase)
{
    put_phrase(port, phrase, 0, NULL);
}

void unspool_put_number(const unspool_port *port, const char *phrase, unspool_word number)
{
    put_phrase(port, phrase, number, NULL);
}

void unspool_put_name(const unspool_port *port, const char *phrase, const char *name)
{
    put_phrase(port, phrase, 0, name);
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
