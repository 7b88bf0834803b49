/* The README's configuration. The further arguments are `cfi` or `table`, and then `array`,
 * `cursor` or `report`. */
#include <stdlib.h>
#include <string.h>
#include <unspool/unspool.h>

#include "speed.h"

int main(int argc, char **argv);

static char report[16384];
static size_t report_length;

static void append_to_report(void *context, const char *text, size_t length)
{
    (void)context;
    if (length >= sizeof report - report_length)
        abort();
    report_length += length;
    memcpy(report + report_length - length, text, length);
}

static const unspool_image by_eh_frame = {UNSPOOL_THIS_IMAGE};
static const unspool_image by_table = {UNSPOOL_THIS_IMAGE_COMPACT};
static const unspool_region root = UNSPOOL_ROOT(main);
static unspool_stack stack = {.name = "main"};
static unspool_config config = {
    .image_count = 1,
    .stacks = &stack,
    .stack_count = 1,
    .regions = &root,
    .region_count = 1,
    .port = {.write = append_to_report},
    .fallbacks = UNSPOOL_ALL_FALLBACKS,
};

static bool by_cursor, by_report;
static unspool_frame frames[MAX_FRAMES];
static unspool_result result;

void prepare_walk(char **argv)
{
    stack.range.end = UNSPOOL_ADDRESS(argv);
    stack.range.start = stack.range.end - (1 << 20);
    config.images = strcmp(argv[2], "table") == 0 ? &by_table : &by_eh_frame;
    by_cursor = strcmp(argv[3], "cursor") == 0;
    by_report = strcmp(argv[3], "report") == 0;
}

static size_t walk_by_cursor(const unspool_regs *regs)
{
    unspool_cursor cursor;
    size_t count = 0;

    for (unspool_error_code code = unspool_cursor_begin(&cursor, &config, regs);
         code == UNSPOOL_ERR_OK && count < MAX_FRAMES; code = unspool_cursor_next(&cursor))
        frames[count++] = *unspool_cursor_frame(&cursor);
    result = *unspool_cursor_result(&cursor);
    return count;
}

size_t measured_walk(void)
{
    unspool_regs regs;

    unspool_regs_capture(&regs);
    if (by_cursor)
        return walk_by_cursor(&regs);
    if (!by_report)
        return unspool_backtrace(&config, &regs, frames, MAX_FRAMES, &result);
    unspool_print_backtrace(&config, &regs);
    return 0;
}

static size_t read_report(void)
{
    size_t count = 0;

    if (!strstr(report, "\nend: complete") || strstr(report, "guess"))
        abort();
    for (const char *line = strstr(report, "\n#"); line; line = strstr(line + 1, "\n#"))
        pcs[count++] = strtoul(line + strcspn(line, " "), NULL, 16);
    return count;
}

/* A walk that had to guess is not the one that is to be measured. */
size_t finish_walk(size_t count)
{
    if (by_report)
        return read_report();
    if (result.verdict != UNSPOOL_VERDICT_COMPLETE)
        abort();
    for (size_t i = 0; i < count; i++) {
        if (frames[i].uncertain)
            abort();
        pcs[i] = frames[i].pc;
    }
    return count;
}
