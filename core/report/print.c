/* The text report. docs/report.md gives the format. */
#include <unspool/report.h>
#include <unspool/walk.h>

#include "report/lines.h"

#define NT_GNU_BUILD_ID 3
#define BUILD_ID_BYTES_SHOWN 4
/* No instruction that moves SP and stores reaches further below SP than this. */
#define MAX_PUSH_DISTANCE 1024

static void put_stack_name(const unspool_port *port, const unspool_stack *stack)
{
    if (!stack) {
        unspool_put(port, "no known stack");
        return;
    }
    unspool_put(port, "stack \"");
    unspool_put_name(port, stack->name);
    unspool_put(port, "\"");
}

static void put_build_id(const unspool_port *port, const unspool_range *note)
{
    unspool_reader reader;
    uint32_t name_size, id_size, type;

    unspool_reader_open(&reader, note, note->start);
    name_size = unspool_read_u32(&reader);
    id_size = unspool_read_u32(&reader);
    type = unspool_read_u32(&reader);
    unspool_skip(&reader, sizeof "GNU");
    unspool_reader_limit(&reader, id_size);
    if (reader.failed || name_size != sizeof "GNU" || type != NT_GNU_BUILD_ID || id_size == 0) {
        unspool_put(port, ", no build ID");
        return;
    }
    unspool_put(port, ", build ");
    for (unsigned i = 0; i < BUILD_ID_BYTES_SHOWN && i < id_size; i++)
        unspool_put_digits(port, unspool_read_u8(&reader), 2);
}

static void print_image(const unspool_port *port, const unspool_image *image)
{
    unspool_put(port, UNSPOOL_ARCH_NAME);
    put_build_id(port, &image->build_id);
    unspool_put_address(port, ", loaded at ", image->code.start);
    if (image->load_bias)
        unspool_put_address(port, ", bias ", image->load_bias);
    if (image->name) {
        unspool_put(port, ", image \"");
        unspool_put_name(port, image->name);
        unspool_put(port, "\"");
    }
    unspool_put(port, "\n");
}

/* A push that faults leaves SP as it was, still on the stack: then the fault's address tells. */
static void print_overflow(const unspool_port *port, const unspool_cursor *cursor)
{
    const unspool_stack *stack = unspool_cursor_stack(cursor);
    unspool_word lowest = unspool_cursor_frame(cursor)->sp;
    unspool_word fault;

    if (unspool_arch_fault_address(unspool_cursor_regs(cursor), &fault) &&
        lowest - fault <= MAX_PUSH_DISTANCE)
        lowest = fault;
    if (!stack || lowest >= stack->range.start)
        return;
    unspool_put(port, "*** stack overflow: ");
    put_stack_name(port, stack);
    unspool_put_count(port, " is short by at least ", (uint32_t)(stack->range.start - lowest));
    unspool_put(port, " bytes\n");
}

static void print_crossing(const unspool_port *port, const unspool_cursor *cursor,
                           const unspool_region *stub)
{
    unspool_crossing crossing = unspool_cursor_frame(cursor)->crossing;

    unspool_put(port, "--- ");
    if (crossing == UNSPOOL_CROSSING_SWITCH)
        unspool_put(port, "stack switch");
    else if (crossing == UNSPOOL_CROSSING_OVERFLOW)
        unspool_put(port, "stack overflow");
    else if (stub && stub->layout && stub->layout->name)
        unspool_put_name(port, stub->layout->name);
    else
        unspool_put(port, "interrupt");
    unspool_put(port, ", from ");
    put_stack_name(port, unspool_cursor_stack(cursor));
    unspool_put(port, "\n");
    print_overflow(port, cursor);
}

static bool is_bad_return_address(const unspool_frame *callee, unspool_error_code code,
                                  unspool_word address)
{
    if (code == unspool_no_image_error(address))
        return address != callee->pc;
    return code == UNSPOOL_ERR_NOT_AFTER_CALL;
}

static void print_step_error(const unspool_port *port, const unspool_frame *callee,
                             unspool_error_code code, unspool_word address)
{
    bool damaged = is_bad_return_address(callee, code, address);

    unspool_put_address(port, damaged ? "!!! damaged return address " : "!!! step failed at ",
                        address);
    unspool_put(port, " (");
    unspool_put(port, unspool_error_name(code));
    unspool_put(port, ")\n");
}

static void print_foreign_context(const unspool_port *port, const unspool_result *result)
{
    bool compat = result->code == UNSPOOL_ERR_NATIVE_AARCH64_32BIT_COMPAT_MODE ||
                  result->code == UNSPOOL_ERR_NATIVE_X64_32BIT_COMPAT_MODE ||
                  result->code == UNSPOOL_ERR_COMPAT_MODE;

    if (result->code == UNSPOOL_ERR_SECURITY_BOUNDARY) {
        unspool_put(port, "--- other security state, not walked\n");
        return;
    }
    unspool_put(port, compat ? "--- 32-bit code" : "--- unprivileged code");
    unspool_put_address(port, ", not walked: pc ", result->address);
    unspool_put_address(port, ", sp ", result->foreign_sp);
    unspool_put(port, "\n");
}

static void print_end(const unspool_port *port, unspool_verdict verdict, unspool_error_code code)
{
    unspool_put(port, "end: ");
    unspool_put(port, unspool_verdict_name(verdict));
    unspool_put(port, " (");
    unspool_put(port, unspool_error_name(code));
    unspool_put(port, ")\n");
}

/* Prints the cursor's frame and all that follow. Returns what stopped the cursor. */
static unspool_error_code print_frames(const unspool_config *config, unspool_cursor *cursor)
{
    const unspool_walk *walk = &cursor->private_;
    unspool_lines lines;
    unspool_frame callee;
    unspool_error_code code, last_error = UNSPOOL_ERR_OK;

    unspool_lines_begin(&lines, config);
    for (;;) {
        const unspool_region *region = walk->region;
        unspool_error_code error;

        unspool_lines_add(&lines, &walk->frame);
        unspool_copy_frame(&callee, &walk->frame);
        code = unspool_cursor_next(cursor);
        if (code)
            break;

        /* A run of guesses through code with no tables needs its reason only once. */
        error = unspool_is_guess(walk->frame.found_by) ? walk->step_error : UNSPOOL_ERR_OK;
        if (error && error != last_error && lines.printed < UNSPOOL_MAX_FRAME_LINES) {
            unspool_lines_flush(&lines);
            print_step_error(&config->port, &callee, error, walk->step_error_address);
        }
        last_error = error;
        if (walk->frame.crossing != UNSPOOL_CROSSING_NONE) {
            unspool_lines_flush(&lines);
            print_crossing(&config->port, cursor, region);
        }
    }
    unspool_lines_flush(&lines);
    return code;
}

unspool_error_code unspool_print_backtrace(const unspool_config *config, const unspool_regs *regs)
{
    const unspool_port *port = &config->port;
    unspool_cursor cursor;
    const unspool_result *result = &cursor.private_.result;
    unspool_error_code code;

    if (!unspool_arch_describe_fault(port, "*** ", regs))
        unspool_put(port, "*** backtrace");
    unspool_put(port, "\n");
    code = unspool_cursor_begin(&cursor, config, regs);
    cursor.private_.check_return = unspool_follows_call;
    print_overflow(port, &cursor);
    for (size_t i = 0; i < config->image_count; i++)
        print_image(port, &config->images[i]);

    if (!code)
        code = print_frames(config, &cursor);
    if (result->verdict == UNSPOOL_VERDICT_FOREIGN_MODE)
        print_foreign_context(port, result);
    else if (code != UNSPOOL_ERR_NATIVE_STACK_DELTA_STOP && result->frame_count > 0)
        print_step_error(port, unspool_cursor_frame(&cursor), code, result->address);
    print_end(port, result->verdict, result->code);
    return result->code;
}

void unspool_print_nested_fault(const unspool_config *config, const unspool_regs *regs)
{
    const unspool_port *port = &config->port;
    unspool_word pc;

    unspool_put(port, "\n!!! the report faulted"); /* perhaps in the middle of a line */
    if (unspool_regs_get(regs, UNSPOOL_REG_PC, &pc))
        unspool_put_address(port, " at ", pc);
    unspool_arch_describe_fault(port, ": ", regs);
    unspool_put(port, "\n");
    print_end(port, UNSPOOL_VERDICT_TRUNCATED, UNSPOOL_ERR_FAULT_IN_REPORT);
}
