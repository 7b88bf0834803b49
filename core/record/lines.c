/* A record as lines for a log. The final one ends in " last":
 *
 *     unspool-record 0 5553505201042800010801010001b8170000030a01036e65 9b663b72
 */
#include "record/stream.h"

#define BYTES_PER_LINE 24u /* so that a line fits 80 columns */
#define LINE_START "unspool-record "
#define LAST_LINE_END " last\n"

#define END_OF(text) (&(text)[sizeof(text) - 1])

/* These write backwards from `at`, and return where they have got to. */

static UNSPOOL_NOINLINE char *prepend_text(char *at, const char *text_end, size_t length)
{
    do
        *--at = *--text_end;
    while (--length > 0);
    return at;
}

/* It leaves a space before them, which the next may take or write over. */
static UNSPOOL_NOINLINE char *prepend_hex(char *at, uint32_t value, size_t digits)
{
    do {
        uint32_t digit = value & 15;

        if (digit >= 10)
            digit += 'a' - '0' - 10;
        *--at = (char)('0' + digit);
        value >>= 4;
    } while (--digits > 0);
    at[-1] = ' ';
    return at;
}

/* A CPU that cannot divide has small stores, and subtracts faster than it sends a line. */
static char *prepend_decimal(char *at, uint32_t value)
{
    do {
        uint32_t tens = UNSPOOL_ARCH_CAN_DIVIDE ? value / 10 : 0;

        for (value -= 10 * tens; !UNSPOOL_ARCH_CAN_DIVIDE && value >= 10; value -= 10) {
            __asm__("" : "+r"(value)); /* or clang makes a division of it */
            tens++;
        }
        *--at = (char)('0' + value);
        value = tens;
    } while (value != 0);
    return at;
}

/* Prints the bytes in hand, as the stream's next line. */
static bool print_line(unspool_stream *stream, bool is_last)
{
    const uint8_t *bytes = (const uint8_t *)stream->own_buffer;
    char line[sizeof LINE_START "4294967295  12345678" LAST_LINE_END + 2 * BYTES_PER_LINE];
    char *end = line + sizeof line, *at;

    at = prepend_text(end, END_OF(LAST_LINE_END), is_last ? sizeof LAST_LINE_END - 1 : 1);
    /* Started from the line's number, the CRC vouches for that too. */
    at = prepend_hex(at, unspool_crc32(stream->line, bytes, stream->held), 8) - 1;
    do
        at = prepend_hex(at, bytes[--stream->held], 2);
    while (stream->held > 0);
    at = prepend_decimal(at - 1, stream->line++);
    at = prepend_text(at, END_OF(LINE_START), sizeof LINE_START - 1);
    if (stream->port->write)
        stream->port->write(stream->port->context, at, (size_t)(end - at));
    return true;
}

UNSPOOL_NOINLINE void unspool_open_lines(unspool_stream *stream, const unspool_port *port)
{
    unspool_clear(stream, sizeof *stream);
    stream->port = port;
    stream->buffer = (uint8_t *)stream->own_buffer;
    stream->unit = BYTES_PER_LINE;
    stream->capacity = SIZE_MAX;
    stream->program = print_line;
}

unspool_error_code unspool_record_print_lines(const unspool_store *store,
                                              const unspool_config *config)
{
    unspool_stream stream;
    unspool_error_code code;

    stream.port = &config->port;
    stream.line = 0;
    code = unspool_ask_medium(store, &stream, UNSPOOL_STORE_VERIFY);
    for (size_t offset = 0; !code && offset < stream.size; offset += BYTES_PER_LINE) {
        size_t left = stream.size - offset;

        stream.held = unspool_min(left, BYTES_PER_LINE);
        if (!stream.read(&stream, offset, stream.own_buffer, stream.held))
            return UNSPOOL_ERR_STORE_FAILED;
        print_line(&stream, left == stream.held);
    }
    return code;
}
