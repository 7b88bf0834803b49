/* A record as lines for a log. The final one ends in " last":
 *
 *     unspool-record 0 5553505201042800010801010001b8170000030a01036e65 9b663b72
 */
#include "base/crc.h"
#include "base/number.h"
#include "record/stream.h"

#define BYTES_PER_LINE 24u /* so that a line fits 80 columns */
#define LINE_START "unspool-record "
#define LAST_LINE_END " last\n"

static char *prepend(char *at, const char *text, size_t length)
{
    unspool_copy_bytes(at - length, text, length);
    return at - length;
}

/* Prints the bytes that the stream holds. The line is made from its end, as digits are. */
static void print_line(const unspool_stream *stream, const unspool_port *port, uint32_t number,
                       bool is_last)
{
    const uint8_t *bytes = (const uint8_t *)stream->own_buffer;
    char line[sizeof LINE_START "4294967295  12345678" LAST_LINE_END + 2 * BYTES_PER_LINE];
    char *end = line + sizeof line, *at = end;

    at = prepend(at, LAST_LINE_END, sizeof LAST_LINE_END - 1);
    if (!is_last)
        at = end - 1;
    /* Started from the line's number, the CRC vouches for that too. */
    at = unspool_hex_digits(at, unspool_crc32(number, bytes, stream->held), 8);
    *--at = ' ';
    for (size_t i = stream->held; i > 0; i--)
        at = unspool_hex_digits(at, bytes[i - 1], 2);
    *--at = ' ';
    at = prepend(unspool_decimal_digits(at, number, false), LINE_START, sizeof LINE_START - 1);
    if (port->write)
        port->write(port->context, at, (size_t)(end - at));
}

static bool program_line(unspool_stream *stream, bool is_last)
{
    unspool_word number = unspool_divide((unspool_word)stream->position, BYTES_PER_LINE);

    print_line(stream, stream->port, (uint32_t)number, is_last);
    return true;
}

void unspool_open_lines(unspool_stream *stream, const unspool_port *port)
{
    unspool_clear(stream, sizeof *stream);
    stream->port = port;
    stream->buffer = (uint8_t *)stream->own_buffer;
    stream->unit = BYTES_PER_LINE;
    stream->capacity = SIZE_MAX;
    stream->program = program_line;
}

unspool_error_code unspool_record_print_lines(const unspool_store *store,
                                              const unspool_config *config)
{
    unspool_stream stream;
    unspool_error_code code = unspool_verify_record(store, &stream);
    uint32_t number = 0;

    for (size_t offset = 0; !code && offset < stream.size; number++) {
        stream.held = unspool_min(stream.size - offset, BYTES_PER_LINE);
        if (!unspool_read_record(&stream, offset, stream.own_buffer, stream.held))
            return UNSPOOL_ERR_STORE_FAILED;
        offset += stream.held;
        print_line(&stream, &config->port, number, offset == stream.size);
    }
    return code;
}
