#include "world.h"

#include <stdio.h>

#include "agreement.h"
#include "assembler.h"

unspool_config config;
unspool_image images[2];
unspool_stack stacks[STACK_COUNT];
unspool_regs regs;
unspool_cursor cursor;
unspool_frame frames[64];
unspool_result result;
char output[1 << 16];
word undeclared[64];

static unspool_region regions[8];

word after_call(word return_address)
{
    put_call(pointer(return_address));
    return return_address;
}

word call_in(int n)
{
    return after_call(function(n) + FUNCTION_SIZE / 2);
}

void poke(word address, word value)
{
    memcpy(pointer(address), &value, sizeof value);
}

void add_region(unspool_region region)
{
    regions[config.region_count++] = region;
}

void start_at(word pc, word sp)
{
    memset(&regs, 0, sizeof regs);
    unspool_regs_set(&regs, UNSPOOL_REG_PC, pc);
    unspool_regs_set(&regs, UNSPOOL_REG_SP, sp);
}

ErrorCode step(void)
{
    walk(); /* which holds the other ways to walk to the same result */
    assert_code(unspool_cursor_begin(&cursor, &config, &regs), ERR_OK);
    return unspool_cursor_next(&cursor);
}

word reg(unsigned number)
{
    word value = 0;

    assert_true(unspool_regs_get(unspool_cursor_regs(&cursor), number, &value));
    return value;
}

bool is_known(unsigned number)
{
    word value;

    return unspool_regs_get(unspool_cursor_regs(&cursor), number, &value);
}

void walk(void)
{
    size_t count;

    finish_world();
    count = unspool_backtrace(&config, &regs, frames, UNSPOOL_COUNT(frames), &result);
    assert_int_equal(count, result.frame_count);
    assert_true(agrees_with_cursor(&config, &regs, frames, UNSPOOL_COUNT(frames), &result));
    assert_true(agrees_with_general_step(&config, &regs));
}

void assert_every_capacity_keeps_the_innermost_frames(void)
{
    for (size_t capacity = 1; capacity <= result.frame_count; capacity++) {
        unspool_frame *array = test_malloc(capacity * sizeof *array);
        unspool_result ended;

        assert_int_equal(unspool_backtrace(&config, &regs, array, capacity, &ended), capacity);
        for (size_t i = 0; i < capacity; i++)
            assert_true(is_same_frame(&array[i], &frames[i]));
        if (capacity == result.frame_count) {
            assert_code(ended.code, result.code);
        } else {
            assert_code(ended.code, ERR_STACK_LENGTH_EXCEEDED);
            assert_int_equal(ended.address, frames[capacity - 1].pc);
        }
        test_free(array); /* fails on a write past the end */
    }
}

void report(void)
{
    finish_world();
    output[0] = '\0';
    unspool_print_backtrace(&config, &regs);
}

const char *without_checks(const char *printed)
{
    static char copy[sizeof output];
    char *end = copy;

    while (*printed != '\0') {
        if (strncmp(printed, "\ncheck: ", strlen("\ncheck: ")) == 0)
            printed += strlen("\ncheck: ") + 2 * W;
        else if (strncmp(printed, ", checked", strlen(", checked")) == 0)
            printed += strlen(", checked");
        else
            *end++ = *printed++;
    }
    *end = '\0';
    return copy;
}

const char *text(const char *format, ...)
{
    static char buffer[4096];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(buffer, sizeof buffer, format, arguments);
    va_end(arguments);
    return buffer;
}

const char *shown(word address)
{
    static char buffers[16][20];
    static unsigned next;
    char *buffer = buffers[next++ % 16];

    snprintf(buffer, sizeof buffers[0], "0x%0*llx", (int)(2 * W), (unsigned long long)address);
    return buffer;
}

static void write_output(void *context, const char *bytes, size_t length)
{
    assert_ptr_equal(context, &config);
    assert_true(strlen(output) + length < sizeof output);
    strncat(output, bytes, length);
}

void reset_world(void)
{
    static const char *const names[] = {"main", "irq", "third"};

    memset(arena.code, THUMB_BIT ? 0xde : 0, sizeof arena.code); /* undefined instructions */
    memset(images, 0, sizeof images);
    output[0] = '\0';
    for (int i = 0; i < STACK_COUNT; i++) {
        memset(arena.stacks[i].words, 0, sizeof arena.stacks[i].words);
        stacks[i] = (unspool_stack){names[i], UNSPOOL_RANGE_OF(arena.stacks[i].words), 0, 0, false};
    }
    images[0].code = (unspool_range)UNSPOOL_RANGE_OF(arena.code);
    images[0].format = unspool_eh_frame;
    config = (unspool_config){
        .images = images,
        .image_count = 1,
        .stacks = stacks,
        .stack_count = STACK_COUNT,
        .regions = regions,
        .port = {.write = write_output, .context = &config},
    };
    reset_assembler();
    start_at(function(0), below_end(MAIN, 64));
}

void finish_world(void)
{
    finish_tables(&images[0]);
    save_snapshot_seed();
}
