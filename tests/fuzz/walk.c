/* The whole walk and its report, with what must hold for any input. */
#include <stdio.h>
#include <string.h>

#include "agreement.h"
#include "machine.h"

static char line[1024];
static size_t length;
static bool ended;

#define require(condition) ((condition) ? (void)0 : fail(#condition))

static void fail(const char *condition)
{
    fprintf(stderr, "does not hold: %s\n", condition);
    abort();
}

static void check_text(void *context, const char *text, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++) {
        require(!ended && length < sizeof line && (text[i] == '\n' || text[i] >= ' '));
        line[length++] = text[i];
        if (text[i] == '\n') {
            ended = strncmp(line, "end: ", 5) == 0;
            length = 0;
        }
    }
}

static void check_frames(const unspool_frame *frames, size_t count, const unspool_result *result)
{
    bool guessed = false;

    for (size_t i = 0; i < count; i++) {
        guessed = guessed || frames[i].found_by >= UNSPOOL_FOUND_BY_WILD_CALL;
        require(frames[i].uncertain == guessed);
        /* SP goes down only at a crossing, or away from an SP that was on no stack. */
        require(i == 0 || frames[i].crossing || frames[i].sp >= frames[i - 1].sp ||
                !frames[i - 1].pc_is_return_address);
    }
    require(count == result->frame_count && result->code != UNSPOOL_ERR_UNREACHABLE);
    if (result->verdict == UNSPOOL_VERDICT_COMPLETE)
        require(!guessed && result->code == UNSPOOL_ERR_OK);
    else if (result->verdict != UNSPOOL_VERDICT_UNEXPECTED_ROOT)
        require(result->code != UNSPOOL_ERR_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unspool_frame frames[64];
    unspool_result result;

    if (!load_snapshot(data, size))
        return -1;
    check_frames(frames, unspool_backtrace(&config, &regs, frames, 64, &result), &result);
    require(agrees_with_cursor(&config, &regs, frames, 64, &result));
    require(agrees_with_general_step(&config, &regs));

    config.port.write = check_text;
    ended = false;
    unspool_print_backtrace(&config, &regs);
    require(ended);
    return 0;
}
