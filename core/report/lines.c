#include "report/lines.h"

static unspool_frame *recent_frame(unspool_lines *lines, uint32_t number)
{
    return &lines->recent[number % UNSPOOL_RECENT_FRAMES];
}

static const char *label_of(const unspool_frame *frame)
{
    switch (frame->found_by) {
    case UNSPOOL_FOUND_BY_LOST_FRAME:
        return "  (PC lost)";
    case UNSPOOL_FOUND_BY_WILD_CALL:
        return "  (guess: wild call)";
    case UNSPOOL_FOUND_BY_LEAF:
        return "  (guess: leaf)";
    case UNSPOOL_FOUND_BY_FRAME_POINTER:
        return "  (guess: frame pointer)";
    case UNSPOOL_FOUND_BY_SCAN:
        return "  (guess: stack scan)";
    default:
        return frame->uncertain ? "  (rests on a guess)" : "";
    }
}

static void put_function(const unspool_config *config, const unspool_frame *frame)
{
    unspool_word address = unspool_lookup_address(frame), function;
    const unspool_image *image = unspool_find_image(config, address);
    char name[UNSPOOL_NAME_SIZE];

    if (image && image->find_name && image->find_name(image, address, name, &function)) {
        unspool_put(&config->port, "  ");
        unspool_put_name(&config->port, name);
        unspool_put_hex(&config->port, "+", frame->pc - function);
    }
}

static void print_next_frame(unspool_lines *lines)
{
    const unspool_port *port = &lines->config->port;
    uint32_t number = lines->settled++;
    const unspool_frame *frame = recent_frame(lines, number);

    unspool_put_decimal(port, "#", number);
    unspool_put_address(port, number < 10 ? "  " : " ", frame->pc);
    put_function(lines->config, frame);
    unspool_put(port, label_of(frame));
    unspool_put(port, "\n");
    lines->printed++;
}

/* Settles as many whole turns of the shortest cycle as are held back. */
static void print_fold(unspool_lines *lines)
{
    const unspool_port *port = &lines->config->port;
    uint32_t last = lines->settled - 1;
    uint32_t period = 1, turns = 0;

    while (!(lines->periods >> (period - 1) & 1))
        period++;
    for (; lines->added - lines->settled >= period; turns++)
        lines->settled += period;

    unspool_put_decimal(port, period == 1 ? "    frame #" : "    the cycle from #",
                        last + 1 - period);
    if (period > 1)
        unspool_put_decimal(port, " to #", last);
    unspool_put_count(port, " repeats ", turns);
    unspool_put(port, turns == 1 ? " time\n" : " times\n");
    lines->printed++;
}

static void print_omission(unspool_lines *lines)
{
    const unspool_port *port = &lines->config->port;
    uint32_t omitted = lines->added - lines->settled - UNSPOOL_RECENT_FRAMES;

    unspool_put_count(port, "    frames left out: ", omitted);
    unspool_put(port, "\n");
    lines->settled += omitted;
}

void unspool_lines_begin(unspool_lines *lines, const unspool_config *config)
{
    lines->config = config;
    lines->added = lines->settled = lines->printed = 0;
    lines->periods = 0;
}

void unspool_lines_flush(unspool_lines *lines)
{
    if (lines->added - lines->settled > UNSPOOL_RECENT_FRAMES) {
        if (lines->periods)
            print_fold(lines);
        else
            print_omission(lines);
    }
    while (lines->settled < lines->added)
        print_next_frame(lines);
    lines->periods = 0;
}

static unsigned matching_periods(unspool_lines *lines, const unspool_frame *frame)
{
    unsigned periods = 0;

    for (uint32_t back = 1; back <= UNSPOOL_RECENT_FRAMES && back <= lines->added; back++) {
        const unspool_frame *earlier = recent_frame(lines, lines->added - back);

        if (earlier->pc == frame->pc && earlier->found_by == frame->found_by &&
            earlier->uncertain == frame->uncertain)
            periods |= 1u << (back - 1);
    }
    return periods;
}

void unspool_lines_add(unspool_lines *lines, const unspool_frame *frame)
{
    unsigned periods = matching_periods(lines, frame);

    if (lines->periods & periods) {
        lines->periods &= periods;
    } else {
        if (lines->periods)
            unspool_lines_flush(lines);
        if (lines->printed < UNSPOOL_MAX_FRAME_LINES)
            lines->periods = periods;
    }
    unspool_copy_frame(recent_frame(lines, lines->added++), frame);
    if (!lines->periods && lines->printed < UNSPOOL_MAX_FRAME_LINES)
        print_next_frame(lines);
}
